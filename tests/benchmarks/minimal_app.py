"""The yardstick for responsiveness: a Textual app with one label that a key changes.

With the argument `full`, the label's text fills the window.
"""

import sys

from textual.app import App
from textual.widgets import Label


class MinimalApp(App):
    presses = 0

    def compose(self):
        yield Label(self.padded("Ready"))

    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(self.padded(str(self.presses)))

    def padded(self, text):
        if "full" not in sys.argv:
            return text
        width, height = self.size
        return "\n".join([text.ljust(width, "#")] * height)


if __name__ == "__main__":
    MinimalApp().run()
