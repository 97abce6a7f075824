"""What all screens share: the two bars, one way in for keys and clicks, and a least size."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, ParamSpec, cast

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.events import Click, Event, Mount, Paste, Resize, ScreenResume
from textual.events import Key as KeyEvent
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Static

from manogame.evening.place import Place
from manogame.evening.roster import Roster
from manogame.evening.setup import Setup
from manogame.storage.settings import Settings
from manogame.tui.art.bars import paint_key_bar, paint_top_bar
from manogame.tui.art.canvas import Canvas, Pen, Target
from manogame.tui.art.palette import Palette
from manogame.tui.keys import FIRST_REPEAT, NEXT_REPEAT, Guard, GuardState, Key, find_key
from manogame.tui.terminal import TerminalApp
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _

Details = ParamSpec("Details")

LOW, NARROW = Size(80, 20), Size(48, 36)  # the two smallest windows
# The classes that a page has in the stylesheet, from each size up
_BY_WIDTH = [(0, "-narrow"), (LOW.width, "-wide")]
_BY_HEIGHT = [(0, "-short"), (23, "-medium"), (36, "-tall")]


def text(content: str, classes: str = "") -> Static:
    """Plain text, so that no name is ever read as markup."""
    return Static(content, markup=False, classes=classes)


@dataclass(slots=True)
class AppState:
    """The settings, look and input guard that outlive a screen.

    The app keeps it up to date. `notice` is about the settings.
    """

    settings: Settings
    palette: Palette
    notice: str = ""
    unicode: bool = True
    guard: Guard = field(default_factory=Guard)
    is_hosting: bool = False
    is_mouse_down: bool = False


@dataclass
class ChangePage(Message):
    """A request for another page. The app calls `change`, and tells the asker of any `Problem`."""

    change: Callable[[], object]


class PagesApp(TerminalApp):
    """What a page may ask of the app."""

    @abstractmethod
    def show(self, page: "Page") -> None:
        """Show a page in place of the present one, and of any that lie under it."""

    @abstractmethod
    def show_menu(self, problem: str = "") -> None: ...

    @abstractmethod
    def play(self, place: Place, waiting: "Page | None" = None) -> None:
        """Show a place's latest game, its end, or a page for `waiting` for the first."""

    @abstractmethod
    def start(self, setup: Setup, known: Roster) -> None:
        """Deal a game at this keyboard. Raises a `Problem`."""

    @abstractmethod
    def resume(self, path: Path) -> None:
        """Raises a `Problem`."""

    @abstractmethod
    def close_table(self, then: Callable[[], object]) -> None:
        """Do something that leaves the place. Ask first, if that ends the guests' link for good."""

    @abstractmethod
    def forget(self, path: Path) -> None:
        """A saved game is gone, so it must not be offered or saved again."""

    @abstractmethod
    def keep(self, settings: Settings) -> None:
        """Put settings in force, and save them."""


class Page(Screen[None]):
    """An opaque screen. A subclass gives its `heading`, its `body` and its `keys`."""

    app: PagesApp

    HORIZONTAL_BREAKPOINTS = _BY_WIDTH
    VERTICAL_BREAKPOINTS = _BY_HEIGHT

    def __init__(self, app_state: AppState) -> None:
        super().__init__()
        self.app_state = app_state
        self._awaits_change = False
        self._pause_timer: Timer | None = None

    def heading(self) -> str:
        return ""

    def body(self) -> ComposeResult:
        yield from ()

    def keys(self) -> list[Key[object]]:
        return [Key("escape", self.to_menu, _("menu")), Key("q", self.leave, _("leave"))]

    def back_keys(self, *others: str) -> list[Key[object]]:
        """Esc, and any other keys that close this dialog."""
        return [Key("escape", self.back, _("back")), *(Key(name, self.back) for name in others)]

    def form_keys(self) -> list[Key[object]]:
        """The ways out of a form. Its text fields keep their letters, and so take q."""
        return [
            Key("escape", self.back, _("back") if self._lies_over_another else _("menu")),
            Key("ctrl+q", self.app.exit, _("leave")),
            Key("q", self.leave),
        ]

    def go(
        self, change: Callable[Details, object], *details: Details.args, **named: Details.kwargs
    ) -> None:
        """Ask the app for a change of page. Until it has answered, this one takes no input."""
        if self._is_in_use:
            self._awaits_change = True
            self.app.post_message(ChangePage(partial(change, *details, **named)))
            self.app.call_later(self._stop_waiting)

    def _stop_waiting(self) -> None:
        self._awaits_change = False

    @property
    def _is_in_use(self) -> bool:
        return self.is_active and not self._awaits_change

    def open_over(self, page: "Page") -> None:
        """Lay a page over this one, until it goes `back`."""
        self.go(lambda: self.app.push_screen(page))

    def back(self, then: Callable[[], object] = lambda: None) -> None:
        """Return to the page below and `then` do something there, or else go to the menu."""

        def go_back() -> None:
            self.app.pop_screen()
            then()

        if self._lies_over_another:
            self.go(go_back)
        else:
            self.to_menu()

    @property
    def _lies_over_another(self) -> bool:
        return self in self.app.screen_stack[2:]  # at the bottom lies a blank screen of Textual's

    def to_menu(self) -> None:
        self.go(self.app.close_table, self.app.show_menu)

    def leave(self) -> None:
        self.go(self.app.close_table, self.app.exit)

    def cover(self) -> bool:
        """Hide what is secret, since someone else may look next. False if it has no secrets."""
        return False

    def refused(self, why: str) -> None:
        """Called when the app could not do what this screen asked."""
        self.go(self.app.show_menu, why)

    def place_changed(self) -> None:
        """Called when the app's place has news."""

    @property
    def settings(self) -> Settings:
        return self.app_state.settings

    @property
    def guard(self) -> Guard:
        return self.app_state.guard

    @property
    def palette(self) -> Palette:
        return self.app_state.palette

    @property
    def space(self) -> Size:
        """The size to paint for: the window's, unless that is too small to play in."""
        return LOW if self.is_cramped else self.app.size

    def room_beside(self, width: int, height: int) -> Size:
        """What a poster's picture may fill, if its list is this wide, or underneath this high."""
        columns, rows = self.space.width, self.space.height - 2
        return Size(columns, rows - height) if columns < LOW.width else Size(columns - width, rows)

    @property
    def is_cramped(self) -> bool:
        width, height = self.app.size
        return not any(width >= least.width and height >= least.height for least in (LOW, NARROW))

    def compose(self) -> ComposeResult:
        yield Picture(self.top_bar, id="top-bar")
        yield Container(*self.body(), id="body")
        yield Picture(self._key_bar, "key-bar")
        yield text(self._too_small(), "cramped")

    async def on_event(self, event: Event) -> None:
        """A page that has been taken off may never have been given its widgets."""
        if self in self.app.screen_stack or not isinstance(event, Mount | Resize | ScreenResume):
            await super().on_event(event)

    def _too_small(self) -> str:
        note = _(
            "This window is {size}. Please make it at least {low} or {narrow}, "
            "or leave with q and start again with --plain."
        )
        size, low, narrow = (f"{each.width}×{each.height}" for each in (self.app.size, LOW, NARROW))
        return note.format(size=size, low=low, narrow=narrow)

    def top_bar(self) -> Canvas:
        return paint_top_bar(self.heading(), None, self.space.width, self.palette)

    def _key_bar(self) -> Canvas:
        if self._pause_timer:
            canvas = Canvas(self.space.width, 1, self.palette, self.palette.bar)
            pen = Pen(self.palette.accent, bold=True)
            canvas.write(1, 0, _("Too fast! Wait a moment, then press once."), pen)
            return canvas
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

    def on_descendant_focus(self) -> None:
        self._redraw_key_bar()

    def _redraw_key_bar(self) -> None:
        self.query_one("#key-bar", Picture).redraw()

    def ask_for_pause(self) -> None:
        """Say why a repeated key does nothing, until the pause has been long enough."""
        if self._pause_timer:
            self._pause_timer.stop()
        self._pause_timer = self.set_timer(FIRST_REPEAT, self._stop_asking_for_pause)
        self._redraw_key_bar()

    def _stop_asking_for_pause(self) -> None:
        if self._pause_timer:
            self._pause_timer.stop()
            self._pause_timer = None
            self._redraw_key_bar()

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
        self.query_one(".cramped", Static).update(self._too_small())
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
            self.app.exit()  # a question could not be read, so a hosted table is only paused
        if self.is_cramped or not self._is_in_use:
            return True
        if self.guard.admits(name, time) or target == "q":
            self._stop_asking_for_pause()
            return self.press(target)
        if self.guard.state is GuardState.IN_DOUBT:
            self.set_timer(NEXT_REPEAT, lambda: self._reconsider(target, time))
        elif self.guard.may_be_held:
            self.ask_for_pause()
        return True

    def _reconsider(self, target: Target, time: float) -> None:
        if self._is_in_use and self.guard.admits_doubtful(time):
            self._stop_asking_for_pause()
            if not self.press(target):
                self._press_binding(target)

    def _press_binding(self, target: Target) -> None:
        """For input that does not reach Textual as a key."""
        if key := find_key(self._bound_keys(), str(target)):
            key.action()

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
        if not self._take(target, f"click {click.screen_offset}", click.time):
            self._press_binding(target)

    def on_paste(self, paste: Paste) -> None:
        self._take("", "paste", paste.time)
