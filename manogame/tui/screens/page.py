"""What all screens share: the two bars, one way in for keys and clicks, and a least size."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, cast

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.events import Click, DescendantFocus, Paste
from textual.events import Key as KeyEvent
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from manogame.storage.settings import Settings
from manogame.tui.art.bars import paint_key_bar, paint_top_bar
from manogame.tui.art.canvas import Canvas, Target
from manogame.tui.art.palette import Palette
from manogame.tui.keys import NEXT_REPEAT, Guard, GuardState, Key, find_key
from manogame.tui.messages import Quit, ScreenChange, ShowMenu
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _

LEAST = Size(80, 24)
COLUMN = 66  # the width of menus and forms, as in the stylesheet


def text(content: str, classes: str = "") -> Static:
    """Plain text, so that no name is ever read as markup."""
    return Static(content, markup=False, classes=classes)


@dataclass(slots=True)
class Surroundings:
    """What outlives a screen. The app keeps it up to date. `notice` is a problem to tell of."""

    settings: Settings
    palette: Palette
    notice: str = ""
    guard: Guard = field(default_factory=Guard)


class Page(Screen[None]):
    """An opaque screen. A subclass gives its `heading`, its `body` and its `keys`."""

    def __init__(self, around: Surroundings) -> None:
        super().__init__()
        self.around = around
        self._awaits_change = False

    def heading(self) -> str:
        return ""

    def body(self) -> ComposeResult:
        yield from ()

    def keys(self) -> list[Key[object]]:
        return [Key("escape", self.sender(ShowMenu), _("menu")), Key("q", self.leave, _("leave"))]

    def send(self, change: ScreenChange) -> None:
        """Ask for another screen. Until the app has answered, this one takes no input."""
        if self._is_in_use:
            self._awaits_change = True
            self.app.post_message(change)
            self.app.call_later(self._stop_waiting)

    def _stop_waiting(self) -> None:
        self._awaits_change = False

    @property
    def _is_in_use(self) -> bool:
        return self.is_active and not self._awaits_change

    def sender(self, kind: Callable[..., ScreenChange], *details: object) -> Callable[[], None]:
        """An action for a key or a line, which sends a new message each time."""
        return lambda: self.send(kind(*details))

    def leave(self) -> None:
        self.send(Quit())

    def cover(self) -> bool:
        """Hide what is secret, since someone else may look next. False if it has no secrets."""
        return False

    def refused(self, why: str) -> None:
        """Called when the app could not do what this screen asked."""
        self.around.notice = why
        self.send(ShowMenu())

    def settings_changed(self) -> None:
        """Called once the app has put new settings in force."""

    @property
    def settings(self) -> Settings:
        return self.around.settings

    @property
    def guard(self) -> Guard:
        return self.around.guard

    @property
    def palette(self) -> Palette:
        return self.around.palette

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
        yield Picture(self._key_bar, "key-bar")
        note = _("Please make the window larger: at least 80 by 24. Your game is waiting.")
        yield text(note, "cramped")

    def top_bar(self) -> Canvas:
        return paint_top_bar(self.heading(), None, self.space.width, self.palette)

    def _key_bar(self) -> Canvas:
        return paint_key_bar([*self._bound_keys(), *self.keys()], self.space.width, self.palette)

    def _bound_keys(self) -> list[Key[object]]:
        """The bindings of the focused widget and its parents, as keys to show and to click."""
        keys: list[Key[object]] = []
        for node in self.focused.ancestors_with_self if self.focused else ():
            for binding in Binding.make_bindings(node.BINDINGS):
                if not binding.show or find_key(keys, binding.key):
                    continue
                caption = _(binding.description)
                if keys and keys[-1].caption == caption:
                    keys[-1] = keys[-1]._replace(caption="", shown=True)
                action = partial(self.call_later, self.app.run_action, binding.action, node)
                keys.append(Key(binding.key, action, caption))
        return keys

    def on_descendant_focus(self, focus: DescendantFocus) -> None:
        self.query_one("#key-bar", Picture).redraw()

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
        key = find_key([*self._bound_keys(), *self.keys()], str(target))
        if key:
            key.action()
        return key is not None

    def _take(self, target: Target, name: str, time: float) -> bool:
        """False for input that is left to the focused widget."""
        if self.is_cramped and target == "q":
            self.leave()
        if self.is_cramped or not self._is_in_use:
            return True
        if self.guard.admits(name, time) or target == "q":
            return self.press(target)
        if self.guard.state is GuardState.IN_DOUBT:
            self.set_timer(NEXT_REPEAT, lambda: self._reconsider(target, time))
        return True

    def _reconsider(self, target: Target, time: float) -> None:
        if self._is_in_use and self.guard.relents(time):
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
