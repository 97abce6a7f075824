"""The yardstick for responsiveness: a Textual app with one label that a key changes."""

from textual.app import App
from textual.widgets import Label


class MinimalApp(App):
    presses = 0

    def compose(self):
        yield Label("Ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(str(self.presses))


if __name__ == "__main__":
    MinimalApp().run()
