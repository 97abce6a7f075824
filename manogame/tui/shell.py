"""The part of the app that knows no game: the stack of pages, stray input, and the settings."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.events import AppFocus, Event, MouseDown, MouseUp
from textual.filter import LineFilter

from manogame.engine.problems import Problem
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Settings, save_settings
from manogame.tui.art.palette import choose_palette, stand_ins
from manogame.tui.keys import ClickFilter
from manogame.tui.screens.page import AppState, ChangePage, Page, PagesApp
from manogame.tui.terminal import StandInFilter
from manogame.words.problems import explain


class Shell(PagesApp):
    """An app of pages, which lie over one another."""

    TITLE = "Manó"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(self, settings: Settings, notice: str, unicode: bool) -> None:
        palette = choose_palette(settings.look, "truecolor", unicode)
        self.app_state = AppState(settings, palette, notice, unicode)
        self._clicks = ClickFilter()
        super().__init__()
        self._choose_look()

    def cover(self) -> None:
        for page in self._pages:
            if page.cover():
                self._return_to(page)  # help may be showing a card

    async def on_event(self, event: Event) -> None:
        if self._is_meant(event):
            await super().on_event(event)

    def _is_meant(self, event: Event) -> bool:
        match event:
            case AppFocus():
                self._clicks.focus(event.time)
            case MouseDown(is_forwarded=False):
                had_focus, self.app_focus = self.app_focus, True
                self.app_state.is_mouse_down = True
                return self._clicks.admits_down(event.button, event.time, had_focus)
            case MouseUp(is_forwarded=False):
                self.app_state.is_mouse_down = False
                return self._clicks.admits_up(event.button)
        return True

    # Pages

    @property
    def _pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    def _return_to(self, page: Page) -> None:
        while self.screen is not page:
            self.pop_screen()

    def show(self, page: Page) -> None:
        old = self._pages
        if len(old) == 1:
            self.switch_screen(page)
            return
        for _page in old:
            self.pop_screen()
        self.push_screen(page)

    def on_change_page(self, request: ChangePage) -> None:
        self._change_page(request.change)

    def _change_page(self, change: Callable[[], object]) -> None:
        """The key that left one page must not act on the next. A problem goes to the asker."""
        self.app_state.guard.arm()
        try:
            change()
        except Problem as problem:
            self.call_later(self._pages[-1].refused, explain(problem))

    # Settings

    def keep(self, settings: Settings) -> None:
        old, self.app_state.settings = self.app_state.settings, settings
        if settings.look is not old.look:
            self._choose_look()
        try:
            save_settings(settings)
        except FileProblem as problem:
            self.app_state.notice = explain(problem)
        else:
            self.app_state.notice = ""

    def _choose_look(self) -> None:
        colors = None if self.no_color else self.console.color_system
        self.app_state.palette = choose_palette(
            self.app_state.settings.look, colors, self.app_state.unicode
        )
        self.stylesheet.set_variables(self.get_css_variables())
        if self.is_running:
            self.refresh_css(animate=False)

    def get_css_variables(self) -> dict[str, str]:
        names = ("felt", "bar", "text", "faint", "accent", "alarm")
        ours = {f"mano-{name}": f"#{getattr(self.app_state.palette, name):06x}" for name in names}
        return super().get_css_variables() | ours

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = list(super().get_line_filters())
        if lacking := stand_ins(self.app_state.palette):
            filters.append(StandInFilter(lacking))
        return filters
