"""What all screens share: the two bars, one way in for keys and clicks, and a least size."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, cast

from textual.app import ComposeResult
from textual.containers import Container
from textual.events import Click, Paste
from textual.events import Key as KeyEvent
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from manogame.tui.art.canvas import Canvas, Target
from manogame.tui.art.palette import Palette
from manogame.tui.keys import NEXT_REPEAT, Key, find_key
from manogame.tui.widgets.actions import Actions
from manogame.tui.widgets.bars import paint_key_bar, paint_top_bar
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _

if TYPE_CHECKING:
    from manogame.tui.app import ManoApp

LEAST = Size(80, 24)
COLUMN = 66  # the width of menus and forms, as in the stylesheet


def text(content: str, classes: str = "") -> Static:
    """Plain text, so that no name is ever read as markup."""
    return Static(content, markup=False, classes=classes)


class Page(Screen[None]):
    """An opaque screen. A subclass gives its `heading`, its `body` and its `keys`."""

    def heading(self) -> str:
        return ""

    def body(self) -> ComposeResult:
        yield from ()

    def keys(self) -> list[Key]:
        return [Key("escape", self.mano.show_menu, _("menu")), Key("q", self.mano.exit, _("leave"))]

    def list_keys(self, verb: str) -> list[Key]:
        """For a screen whose focus is on a list of actions."""
        return [
            Key("up", lambda: self.query_one(Actions).action_cursor_up(), shown=True),
            Key("down", lambda: self.query_one(Actions).action_cursor_down(), _("move")),
            Key("enter", lambda: self.query_one(Actions).action_select(), verb),
        ]

    def form_keys(self, move: Callable[[int], None]) -> list[Key]:
        """For a screen of fields and choices. `move` goes so many rows down."""
        return [
            Key("up", lambda: move(-1), shown=True),
            Key("down", lambda: move(1), _("move")),
            Key("tab", self.focus_next, _("next")),
            Key("←→", lambda: None, _("change")),  # the focused widget takes these itself
        ]

    @property
    def mano(self) -> "ManoApp":
        return cast("ManoApp", self.app)

    @property
    def palette(self) -> Palette:
        return self.mano.palette

    @property
    def space(self) -> Size:
        """The size to paint for: the terminal's, but never less than the least."""
        return Size(max(self.app.size.width, LEAST.width), max(self.app.size.height, LEAST.height))

    @property
    def is_cramped(self) -> bool:
        return self.space != self.app.size

    def compose(self) -> ComposeResult:
        yield Picture(self.top_bar, id="top-bar")
        yield Container(*self.body(), id="body")
        yield Picture(lambda: paint_key_bar(self.keys(), self.space.width, self.palette), "key-bar")
        note = _("Please make the window larger: at least 80 by 24. Your game is waiting.")
        yield text(note, "cramped")

    def top_bar(self) -> Canvas:
        return paint_top_bar(self.heading(), None, self.space.width, self.palette)

    def run_alone(self, work: Callable[[], Awaitable[None]]) -> None:
        """Start what happens by itself on this screen, and stop whatever did before."""
        self.run_worker(cast(Any, work), exclusive=True)

    def halt(self) -> None:
        self.workers.cancel_node(self)

    def redraw(self) -> None:
        for picture in self.query(Picture):
            picture.redraw()

    def on_resize(self) -> None:
        self.set_class(self.is_cramped, "-cramped")
        self.redraw()

    def press(self, target: Target) -> bool:
        """Act on a key's name, a hole, or "" for any other input. False if it meant nothing."""
        key = find_key(self.keys(), str(target))
        if key:
            key.action()
        return key is not None

    def _take(self, target: Target, name: str, time: float) -> bool:
        """False for input that is left to the focused widget."""
        if self.is_cramped and target == "q":
            self.mano.exit()
        if self.is_cramped or not self.is_active:
            return True
        if self.mano.guard.admits(name, time) or target == "q":
            return self.press(target)
        if self.mano.guard.is_in_doubt:
            self.set_timer(NEXT_REPEAT, lambda: self._reconsider(target, time))
        return True

    def _reconsider(self, target: Target, time: float) -> None:
        if self.is_active and self.mano.guard.relents(time):
            self.press(target)

    def on_key(self, event: KeyEvent) -> None:
        name = event.key.lower()  # Caps Lock is easily pressed by a small hand
        if self._take(name, name, event.time):
            event.stop()
            event.prevent_default()

    def on_picture_clicked(self, clicked: Picture.Clicked) -> None:
        self._click("" if clicked.target is None else clicked.target, clicked.click)

    def on_click(self, click: Click) -> None:
        self._click("", click)

    def _click(self, target: Target, click: Click) -> None:
        self._take(target, f"click {click.screen_offset}", click.time)

    def on_paste(self, paste: Paste) -> None:
        self._take("", "paste", paste.time)
