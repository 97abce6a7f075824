"""The end of a game, with its winner and the score, and the finale of an evening."""

import asyncio
from math import inf
from time import monotonic

from textual.app import ComposeResult

from manogame.evening.client import Client
from manogame.evening.lesson import Lesson
from manogame.review.replay import Replay
from manogame.showing.privacy import suggests_open_hands
from manogame.storage.settings import Animation
from manogame.tui.art.canvas import Canvas, Pen, Target, shortened
from manogame.tui.art.scene import NAME_WIDTH, SHORT_NAME_WIDTH
from manogame.tui.art.victory import Finisher, Foot, Victory, paint_finale, paint_victory
from manogame.tui.keys import Key
from manogame.tui.screens.join import seat_keys, seat_notice
from manogame.tui.screens.menu import game_against_gnome, game_with_friends
from manogame.tui.screens.page import MIN_WIDE, TOO_FAST, Page
from manogame.tui.screens.players import PlayersPage
from manogame.tui.screens.question import Answer, Question, confirm_reset
from manogame.tui.screens.reading import StoryPage
from manogame.tui.screens.replay import ReplayPage
from manogame.tui.table.film import FRAME
from manogame.tui.widgets import Picture
from manogame.words.evening import (
    champion_line,
    score,
    score_line,
    seat_names,
    who_is_missing,
    winner_line,
)
from manogame.words.language import _
from manogame.words.leaving import save_warning
from manogame.words.lesson import closing_words
from manogame.words.narration import wins
from manogame.words.story import closing_line, code_copied, tell_finale

_CONFETTI_SECONDS = {Animation.NORMAL: 2.0, Animation.FAST: 0.8, Animation.OFF: 0.0}
_PIXELS_PER_SECOND = 12
GAME_STAY, FINALE_STAY = 6.0, 15.0  # seconds that a guest gets, however soon the host deals again


class EndPage(Page):
    """The result of the last finished game. After a champion, Enter turns it into the finale.

    It keeps its own copy of the result, so that a guest can read it while the next game begins.
    """

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client, self._is_lesson = client, isinstance(client.evening, Lesson)
        self._game_number = client.game_number - client.is_playing
        self._take_result()
        self._shows_finale = client.is_playing and client.finale is not None
        self._confetti_left, self._stays_until = 0.0, inf

    def _take_result(self) -> None:
        client = self._client
        self._finale = client.finale
        games = client.recent_games
        self._replay = replay = Replay(client.record or games[-1].record, earlier=games[:-1])
        self._closing_line = (
            closing_words() if self._is_lesson else closing_line(replay, replay.names)
        )
        won = {person.name: person.wins for person in client.people}
        marked = seat_names(client) if client.is_over else replay.names
        everyone = [
            Finisher(name, color, won.get(name, 0), label.removeprefix(name))
            for name, color, label in zip(replay.names, replay.colors, marked, strict=True)
        ]
        winner = everyone[replay.view(len(replay.steps), None).winner or 0]
        headline = winner_line(client) if client.is_over else wins(winner.name)
        self._victory = Victory(winner, headline, everyone)
        has_other_winners = any(count and name not in replay.names for name, count in score(client))
        self._score = score_line(client) if has_other_winners else ""

    def heading(self) -> str:
        return _("The finale") if self._shows_finale else _("The end")

    def body(self) -> ComposeResult:
        yield Picture(self._paint)

    def _paint(self) -> Canvas:
        canvas = Canvas(self.space.width, self.space.height - 2, self.palette)
        foot = Foot(self._notes(), self._button())
        fallen = -round(self._confetti_left * _PIXELS_PER_SECOND)
        if self._finale and self._shows_finale:
            paint_finale(canvas, self._finale, foot, fallen)
        else:
            paint_victory(canvas, self._victory, foot, fallen)
        return canvas

    def _notes(self) -> list[tuple[str, Pen]]:
        client, palette = self._client, self.palette
        usual, faint, bold = Pen(palette.text), Pen(palette.faint), Pen(palette.accent, bold=True)
        notes = [(save_warning(client.saving) or client.notice, Pen(palette.alarm, bold=True))]
        if self._finale and self._shows_finale:
            notes += [(award, bold) for award in tell_finale(self._finale).awards]
        else:
            notes += [(self._closing_line, usual), (self._score, usual)]
            notes.append(("" if self._finale else champion_line(client), bold))
        if client.is_over and client.link and client.is_connected and not self._button():
            notes.append((seat_notice(client) or _("The host can start a rematch."), usual))
        if client.is_over and not self._finale:
            tip = _("With open hands nobody has to look away: press n to choose that kind of game.")
            notes.append((who_is_missing(client), faint))
            notes.append((tip if suggests_open_hands(client) else "", faint))
        return notes

    def _button(self) -> str:
        client = self._client
        if self._is_lesson:
            return _("Enter: go on")
        if self._is_finale_next:
            return _("Enter: crown the champion!")
        if not client.evening:
            return _("Enter: the next game has begun!") if self._has_next_game else ""
        if self._shows_finale:
            return _("Enter: begin a new evening")
        if not client.next or client.evening.next_people[0].bot:
            return _("Enter: play again")
        width = SHORT_NAME_WIDTH if self.space.width < MIN_WIDE.width else NAME_WIDTH
        starter = shortened(client.next[0], width)
        return _("Enter: play again, and {name} starts").format(name=starter)

    @property
    def _is_finale_next(self) -> bool:
        return self._finale is not None and not self._shows_finale

    @property
    def _has_next_game(self) -> bool:
        return self._client.game_number != self._game_number

    # Keys

    def keys(self) -> list[Key[object]]:
        client, evening, replay = self._client, self._client.evening, self._replay
        keys: list[Key[object]] = [Key("enter", self._press_button)] if self._button() else []
        if evening and not (self._is_lesson or self._is_finale_next):
            keys.append(Key("n", self.opener(PlayersPage, client), _("players and rules")))
        keys += [
            *seat_keys(self, client),
            Key("f", self.opener(StoryPage, replay), _("story")),
            Key("r", self.opener(ReplayPage, replay, not client.host), _("replay"), minor=True),
        ]
        if client.host:
            keys.append(Key("p", self.opener(PlayersPage, client), _("link"), minor=True))
        if evening and not self._is_lesson:
            if evening.allows_undo and client.own_seats:
                keys.append(Key("u", self._take_back, _("take back"), minor=True))
            if not self._finale and any(person.wins for person in client.people):
                ask = self.opener(confirm_reset, evening.reset_score)
                keys.append(Key("0", ask, _("clear the score"), minor=True))
        caption = "" if replay.rules.face_up or self._is_lesson else _("copy code")
        keys.append(Key("c", self._copy_code, caption, minor=True))
        return [*keys, Key("m", self.to_menu), *super().keys()]

    def press(self, target: Target) -> bool:
        """The first key only stops the confetti, since it may be left over from the game."""
        if self._confetti_left and target != "q":
            self._confetti_left = 0
            return True
        return super().press(target)

    def _press_button(self) -> None:
        if self.app_state.guard.may_be_held:  # still tapping Enter from the game
            self.say(_(TOO_FAST))
        else:
            self._go_on()

    def _go_on(self) -> None:
        client = self._client
        if self._is_lesson:
            self._offer_real_game()
        elif self._is_finale_next:
            self._shows_finale = True
            self._celebrate()
        elif client.evening and client.next:
            client.evening.deal()
        elif client.evening:
            self.app.push_screen(PlayersPage(client))
        elif client.game_number > self._game_number + 1 and (client.games or client.finale):
            self.app.switch_screen(EndPage(client))  # another game ended while this guest was away
        else:
            self.play(client)

    def _offer_real_game(self) -> None:
        name = self._client.names[0]
        answers = [
            Answer(_("Play against a gnome"), lambda: self.play(game_against_gnome(name))),
            Answer(_("Play with friends"), lambda: self.play(game_with_friends())),
            Answer(_("Menu"), self.to_menu, ("escape",)),
        ]
        self.app.push_screen(Question(_("Ready for a real game?"), "", answers))

    def _copy_code(self) -> None:
        self.app.copy_to_clipboard(self._replay.code or "")
        self.say(code_copied())

    def _take_back(self) -> None:
        if self._client.evening and self._client.evening.undo():
            self.play(self._client)

    # What happens by itself

    def on_mount(self) -> None:
        self._celebrate()

    def _celebrate(self) -> None:
        self._confetti_left = _CONFETTI_SECONDS[self.app_state.settings.animation]
        if self._client.link:
            stay = FINALE_STAY if self._shows_finale else GAME_STAY
            self._stays_until = monotonic() + stay
            self.set_timer(stay + FRAME, self.client_changed)
        self.replace_worker(self._drop_confetti)
        self.redraw()

    async def _drop_confetti(self) -> None:
        ends_at = monotonic() + self._confetti_left
        while self._confetti_left:
            await asyncio.sleep(FRAME)
            self._confetti_left = max(min(self._confetti_left, ends_at - monotonic()), 0)
            self.redraw()

    def on_screen_resume(self) -> None:
        self.client_changed()

    def client_changed(self) -> None:
        if self._client.is_over and not self._has_next_game:
            self._take_result()
        self.redraw()
        has_stayed = self.is_active and monotonic() >= self._stays_until
        if has_stayed and (self._is_finale_next or self._has_next_game):
            self._go_on()
