"""What all pages share: the app's state, the two bars, and one way in for keys and clicks."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, cast

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.events import Click, Event, Mount, Paste, Resize, ScreenResume
from textual.events import Key as KeyEvent
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Static

from manogame.engine.problems import Problem
from manogame.evening.client import Client
from manogame.storage.disk import FileProblem
from manogame.storage.settings import Settings, save_settings
from manogame.tui.art.bars import paint_key_bar, paint_top_bar
from manogame.tui.art.canvas import Canvas, Target
from manogame.tui.art.palette import Palette, choose_palette
from manogame.tui.keys import (
    NEXT_REPEAT,
    GuardState,
    Key,
    RepeatGuard,
    SequenceFilter,
    find_key,
    key_name,
)
from manogame.tui.widgets import Action, Picture
from manogame.words.language import N_, _
from manogame.words.problems import explain

MIN_WIDE, MIN_TALL = Size(80, 20), Size(48, 36)  # the two smallest windows
_READING_SPEED = 25  # characters a second
TOO_FAST = N_("Too fast! Wait a moment, then press once.")


@dataclass(slots=True)
class AppState:
    """The settings, the terminal, the input filters and the latest clients."""

    settings: Settings
    notice: str = ""  # why the settings could not be read or saved
    unicode: bool = True
    color_system: str | None = None  # Rich's name for it
    guard: RepeatGuard = field(default_factory=RepeatGuard)
    sequences: SequenceFilter = field(default_factory=SequenceFilter)
    client: Client | None = None  # of the latest game, for the message on leaving
    last_game: Client | None = None  # what the menu offers. It may be further on than its file.

    @property
    def palette(self) -> Palette:
        return choose_palette(self.settings.look, self.color_system, self.unicode)

    def apply_settings(self, settings: Settings) -> None:
        """Put settings in force, and save them."""
        self.settings, self.notice = settings, ""
        try:
            save_settings(settings)
        except FileProblem as problem:
            self.notice = explain(problem)

    def forget(self, path: Path) -> None:
        """Drop the clients of a deleted game, so that it is neither offered nor saved again."""
        if self.client and self.client.saving.path == path:
            self.client = None
        if self.last_game and self.last_game.saving.path == path:
            self.last_game = None


def text(content: str, classes: str = "") -> Static:
    """Plain text, so that no name is ever read as markup."""
    return Static(content, markup=False, classes=classes)


@dataclass
class PlayClient(Message):
    """Asks the app for the page that a client needs: its lobby, its game or its end."""

    client: Client
    asker: "Page | None" = None  # ignored unless it is on top, so it cannot ask twice


@dataclass
class LeaveClient(Message):
    """Asks the app to close its client, and then to show the menu or else to exit."""

    asker: "Page"
    to_menu: bool


class Page(Screen[None]):
    """An opaque screen. A subclass gives its `heading`, its `body` and its `keys`."""

    def __init__(self, heading: str = "") -> None:
        super().__init__()
        self._heading = heading
        self.update_classes(_size_classes(self.app.size), update=False)
        self.app_state: AppState = cast(Any, self.app).app_state
        self._toast = text("", "toast")
        self._toast_timer: Timer | None = None

    # For a subclass to override

    def heading(self) -> str:
        return self._heading

    def top_bar(self) -> Canvas:
        return paint_top_bar(self.heading(), None, self.space.width, self.palette)

    def body(self) -> ComposeResult:
        yield from ()

    def keys(self) -> list[Key[object]]:
        return [Key("escape", self.to_menu, _("menu")), Key("q", self.leave, _("leave"))]

    def press(self, target: Target) -> bool:
        """Act on a key's name, a hole, or "" for any other input. False if it meant nothing."""
        if key := find_key(self.keys(), str(target)):
            key.action()
        return key is not None

    def cover(self) -> bool:
        """Hide what is secret, since someone else may look next. False if it has no secrets."""
        return False

    def client_changed(self) -> None:
        """Called soon after each change of the app's client, also under another page."""

    def refused(self, why: str) -> None:
        """Show why something could not be done."""
        self.say(why)

    # For a subclass to call

    def back(self) -> None:
        """Return to the page below, or with none go to the menu."""
        if self not in self.app.screen_stack[2:]:  # at the bottom lies a blank screen of Textual's
            self.to_menu()
        elif self.is_active:
            self.dismiss()

    def back_keys(self, *others: str) -> list[Key[object]]:
        """Esc, and any other keys that close this page."""
        return [Key("escape", self.back, _("back")), *(Key(name, self.back) for name in others)]

    def opener(self, make_page: Callable[..., "Page"], *arguments: object) -> Action:
        """An action that makes a page and lays it over this one."""
        return lambda: self.app.push_screen(make_page(*arguments))

    def play(self, client: Client) -> None:
        self.app.post_message(PlayClient(client, self))

    def to_menu(self) -> None:
        self.app.post_message(LeaveClient(self, to_menu=True))

    def leave(self) -> None:
        self.app.post_message(LeaveClient(self, to_menu=False))

    @contextmanager
    def showing_problems(self) -> Iterator[None]:
        """Catch a `Problem`, and pass its sentence to `refused`."""
        try:
            yield
        except Problem as problem:
            self.refused(explain(problem))

    def attempt(self, call: Callable[..., Awaitable[object]], *arguments: object) -> None:
        """Run an async call, such as `client.sit`. A `Problem` goes to `refused`."""

        async def run() -> None:
            with self.showing_problems():
                await call(*arguments)

        self.run_worker(cast(Any, run), group="attempts")

    def replace_worker(self, work: Callable[[], Awaitable[None]] | None) -> None:
        """Stop whatever this page was doing by itself, and start `work` if there is any."""
        self.workers.cancel_group(self, "default")
        if work:
            self.run_worker(cast(Any, work))

    def say(self, sentence: str) -> None:
        """Show a sentence above the key bar, for as long as it takes to read or until a key."""
        if self._toast_timer:
            self._toast_timer.stop()
            self._toast_timer = None
        if sentence:
            self._toast.update(sentence)
            seconds = len(sentence) / _READING_SPEED
            self._toast_timer = self.set_timer(seconds, partial(self.say, ""))
        self._toast.set_class(bool(sentence), "-shown")

    def redraw(self) -> None:
        for picture in self.query(Picture):
            picture.redraw()

    @property
    def palette(self) -> Palette:
        return self.app_state.palette

    @property
    def space(self) -> Size:
        """The size to paint for: the window's, unless that is too small to play in."""
        return MIN_WIDE if _is_cramped(self.app.size) else self.app.size

    # Drawing

    def compose(self) -> ComposeResult:
        yield Picture(self.top_bar, id="top-bar")
        yield Container(*self.body(), id="body")
        yield Picture(self._key_bar, id="key-bar")
        yield self._toast
        yield text("", "cramped")

    def _key_bar(self) -> Canvas:
        keys = [*_bound_keys(self.focused), *self.keys()]
        return paint_key_bar(keys, self.space.width, self.palette)

    async def on_event(self, event: Event) -> None:
        if isinstance(event, ScreenResume):
            self.app_state.guard.arm()  # the key that left one page must not act on the next
            event.refresh_styles = False  # no style depends on which page is on top
        # A page that has been taken off may never have been given its widgets.
        if self in self.app.screen_stack or not isinstance(event, Mount | Resize | ScreenResume):
            await super().on_event(event)

    def on_screen_suspend(self) -> None:
        """Drop the lines that were drawn. Textual would keep them long after the page is gone."""
        self.refresh().query(Widget).refresh()

    def on_descendant_focus(self) -> None:
        self.query_one("#key-bar", Picture).redraw()

    def on_resize(self) -> None:
        note = _(
            "This window is {size}. Please make it at least {low} or {narrow}, "
            "or leave with q and start again with --plain."
        )
        size, low, narrow = (
            f"{each.width}×{each.height}" for each in (self.app.size, MIN_WIDE, MIN_TALL)
        )
        self.query_one(".cramped", Static).update(note.format(size=size, low=low, narrow=narrow))
        self.update_classes(_size_classes(self.app.size))
        self.redraw()
        # Widgets lose the focus while a small window hides them.
        self.call_after_refresh(lambda: self.focused or self.focus_next())

    # Input

    def on_key(self, event: KeyEvent) -> None:
        name = key_name(event.key, event.character)
        if not self.app_state.sequences.admits(event.key, event.character, event.time):
            self.say(_("That key was not understood. Try again."))
        elif not self._take(name, name, event.time):
            if event.key in self.active_bindings:
                return  # Textual runs it
            self.say(_("That key does nothing here. The keys that work are below."))
        event.stop()
        event.prevent_default()

    def on_click(self, click: Click) -> None:
        target: Target = ""
        if isinstance(click.widget, Picture):
            target = click.widget.canvas.target_at(click.x, click.y)
        if not self._take(target, f"click {click.screen_offset}", click.time):
            self._press_binding(target)

    def on_paste(self, paste: Paste) -> None:
        self._take("", "paste", paste.time)

    def _take(self, target: Target, name: str, time: float) -> bool:
        """Act on input unless it is held or doubled. False if it is left to the focused widget."""
        guard, is_cramped = self.app_state.guard, _is_cramped(self.app.size)
        if is_cramped and target == "q":
            self.app.exit()  # a question could not be read, so a hosted table is only paused
        if is_cramped or not self.is_active:
            return True
        if guard.admits(name, time) or target == "q":
            if target != "":  # a list acts before its click arrives here, and may have spoken
                self.say("")
            return self.press(target)
        if guard.state is GuardState.IN_DOUBT:
            self.set_timer(NEXT_REPEAT, partial(self._take_doubtful, target, time))
        elif guard.may_be_held:
            self.say(_(TOO_FAST))
        return True

    def _take_doubtful(self, target: Target, time: float) -> None:
        """Act on input that looked like a held key, if no repeat has followed it."""
        if self.is_active and self.app_state.guard.admits_doubtful(time):
            self.say("")
            if not self.press(target):
                self._press_binding(target)

    def _press_binding(self, target: Target) -> None:
        """Run the focused widget's binding, for input that does not reach Textual as a key."""
        if key := find_key(_bound_keys(self.focused), str(target)):
            key.action()


def _is_cramped(size: Size) -> bool:
    return not any(
        size.width >= it.width and size.height >= it.height for it in (MIN_WIDE, MIN_TALL)
    )


def _size_classes(size: Size) -> dict[str, bool]:
    """Which of the stylesheet's classes a page has in a window of this size."""
    return {
        "-cramped": _is_cramped(size),
        "-narrow": size.width < MIN_WIDE.width,
        "-wide": size.width >= MIN_WIDE.width,
        "-short": size.height < 23,
        "-tall": size.height >= MIN_TALL.height,
    }


def _bound_keys(focused: Widget | None) -> list[Key[object]]:
    """The bindings of the focused widget and its parents, as keys to show and to click."""
    if focused is None:
        return []
    keys: list[Key[object]] = []
    for node in focused.ancestors_with_self:
        for binding in Binding.make_bindings(node.BINDINGS):
            if not binding.show or find_key(keys, binding.key):
                continue
            caption = _(binding.description)
            if keys and keys[-1].caption == caption:
                keys[-1] = keys[-1]._replace(caption="", shown=True)
            action = partial(focused.call_later, focused.app.run_action, binding.action, node)
            keys.append(Key(binding.key, action, caption))
    return keys
