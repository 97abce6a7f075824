"""The layout of the menu, of questions and of the lobby."""

from textual.containers import Container, VerticalGroup
from textual.widget import Widget


class Poster(Container):
    """A picture with a list beside it, or under it in a narrow window."""

    def __init__(self, picture: Widget, *listed: Widget) -> None:
        super().__init__(VerticalGroup(picture), VerticalGroup(*listed, classes="list"))
