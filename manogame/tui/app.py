"""The app: it opens and closes evenings, and shows the page that a place needs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from textual import on
from textual.message import Message

from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.evening.roster import Roster
from manogame.evening.setup import Setup
from manogame.net import opening
from manogame.review.replay import Replay
from manogame.storage.settings import Settings
from manogame.tui.screens.end import EndPage
from manogame.tui.screens.game import GamePage
from manogame.tui.screens.hosting import ClaimQuestion, closing_question
from manogame.tui.screens.join import WaitingPage
from manogame.tui.screens.menu import MenuPage
from manogame.tui.screens.page import ChangePage, Page
from manogame.tui.screens.players import NewGamePage, NextGamePage
from manogame.tui.screens.question import Answer, Question
from manogame.tui.screens.replay import ReplayPage
from manogame.tui.shell import Shell
from manogame.words.language import _
from manogame.words.pieces import default_players

Opening = Place | Replay | Setup | None


class PlaceChanged(Message):
    """The message with which a place wakes the app, from any thread."""


class ManoApp(Shell):
    """The app. `place` is the latest evening's, and `save` a file for the first game set up."""

    CSS_PATH = "style.tcss"

    def __init__(
        self,
        opening: Opening = None,
        settings: Settings | None = None,
        notice: str = "",
        save: Path | None = None,
        unicode: bool = True,
    ) -> None:
        super().__init__(settings or Settings(), notice, unicode)
        self._opening, self._save = opening, save
        self.place: Place | None = None
        self._last_game: Place | None = None  # the latest at this keyboard alone, and no lesson
        self._is_told_of_deal = False

    def on_mount(self) -> None:
        match self._opening:
            case Place() as place:
                self.play(place)
            case Replay() as replay:
                self.show(ReplayPage(self.app_state, replay))
            case Setup() as setup:
                self.show(NewGamePage(self.app_state, self._roster, setup))
            case None:
                self.show_menu()

    # Leaving

    def leave(self) -> None:
        """Hang up, and make sure that the latest game is saved."""
        if self.place:
            self.place.close()
            self.app_state.is_hosting = False

    def close_table(self, then: Callable[[], object]) -> None:
        place = self.place if self.app_state.is_hosting else None
        has_guests = place and any(person.is_guest for person in place.state.roster.people)
        if place and (place.is_over or (has_guests and not place.has_begun)):
            close = partial(self._end_evening, place, then)
            self.push_screen(closing_question(self.app_state, place, close))
        else:
            then()

    def _end_evening(self, place: Place, then: Callable[[], object]) -> None:
        assert place.controls is not None
        place.controls.end_evening()
        then()

    # The menu

    def show_menu(self, problem: str = "") -> None:
        if not self._is_hosting_unsaved:
            self.leave()
        self.show(MenuPage(self.app_state, self._roster, self._game_in_memory, problem))

    @property
    def _game_in_memory(self) -> Place | None:
        return self.place if self._is_hosting_unsaved else self._last_game

    @property
    def _is_hosting_unsaved(self) -> bool:
        """Such a game stays open behind the menu, since its file could not bring it back."""
        place = self.place
        return bool(place and place.is_hosting and place.saving.problem and not place.is_over)

    @property
    def _roster(self) -> Roster:
        """The last people at this keyboard, for their next game."""
        if self._last_game:
            return self._last_game.state.roster
        settings = self.app_state.settings
        return Roster(settings.rules).with_table(settings.players or default_players())

    def forget(self, path: Path) -> None:
        if self.place and self.place.saving.path == path:
            self.place = None
        if self._last_game and self._last_game.saving.path == path:
            self._last_game = None

    # The ways into an evening

    def start(self, setup: Setup, known: Roster) -> None:
        self.play(Place.at_keyboard(Evening.start(setup, self._save, known)))
        self._save = None
        self._keep_rules()

    def resume(self, path: Path) -> None:
        place = self._game_in_memory
        self.play(place if place and place.saving.path == path else opening.resume(path))

    def play(self, place: Place, waiting: Page | None = None) -> None:
        if self.place is not place:
            self.leave()
            self.place, self.app_state.is_hosting = place, place.is_hosting
            place.listen(lambda: self.post_message(PlaceChanged()))
        place.refresh()
        table = place.rules, set(place.players)
        place.move_on()
        place.refresh()
        self._is_told_of_deal = False
        if place.has_begun:
            self.show((EndPage if place.is_over else GamePage)(self.app_state, place))
            self._remember(place)
            if (place.rules, set(place.players)) != table:  # changed between games
                self._keep_rules()
        elif place.controls:
            self.show(NextGamePage(self.app_state, place))
        else:
            self.show(waiting or WaitingPage(self.app_state, place))

    def _remember(self, place: Place) -> None:
        """Offer the people at this keyboard the next time, and the newest game to continue."""
        settings, last = self.app_state.settings, self._last_game
        if place.controls and not place.is_hosting:
            self._last_game = place
            known = replace(settings, players=settings.players or default_players())
            if place.seats and not place.state.stand_ins and place.players != known.players:
                self.keep(known.seating(place.players))
        elif last and not (last.saving.problem or place.is_lesson):
            self._last_game = None

    def _keep_rules(self) -> None:
        """Offer the rules that the people at this keyboard have just chosen the next time too."""
        place, settings = self._last_game, self.app_state.settings
        if place and place is self.place and place.seats and place.rules != settings.rules:
            self.keep(replace(settings, rules=place.rules))

    # News from the place

    def cover(self) -> None:
        super().cover()
        self._ask_again()

    @on(ChangePage)
    def _ask_again(self) -> None:
        """A claim's question may have gone with the old page, or another be next."""
        if self.app_state.is_hosting:
            self.call_later(self.post_message, PlaceChanged())

    def on_place_changed(self) -> None:
        place, pages = self.place, self._pages
        if place is None:
            return
        place.refresh()
        if place.has_next_game and (place.controls or not place.has_begun):
            self._change_page(partial(self.play, place))
            return
        for page in pages:
            page.call_later(self._tell, page)
        if place.claims and not any(isinstance(page, ClaimQuestion) for page in pages):
            self._interrupt(ClaimQuestion(self.app_state, place, place.claims[0]))
        elif place.has_next_game and len(pages) > 1 and not self._is_told_of_deal:
            self._is_told_of_deal = True
            go = partial(self.play, place)
            answers = [Answer(_("Go to the game"), go), Answer(_("Not yet"), keys=("escape",))]
            self._interrupt(Question(self.app_state, _("The next game has begun!"), "", answers))

    def _tell(self, page: Page) -> None:
        if page in self._pages:
            page.place_changed()

    def _interrupt(self, page: Page) -> None:
        self.cover()
        self._change_page(lambda: self.push_screen(page))
