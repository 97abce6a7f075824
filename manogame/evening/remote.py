"""An evening that runs on another computer, as a guest knows it.

Its views are made by playing the public steps on a game with made-up secrets. So whatever a screen
is given has passed the rules, wherever it came from.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from manogame.engine.board import COLOR_LETTERS
from manogame.engine.bounce import DIE, Fall, throw
from manogame.engine.cards import BOUNCE, DECK, Card, read_card
from manogame.engine.game import HAND_SIZE, Game, with_roll
from manogame.engine.guesses import Guess
from manogame.engine.moves import Aim, Play, read_move
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.evening.people import Finale, FinishedGame, Person, Seat
from manogame.storage.record import Record

Views = Mapping[int | None, View]  # of one position: an onlooker's, and the guest's own seat's


@dataclass(frozen=True)
class RemoteEvening:
    """The evening as the host's last state describes it, with the members of `Evening`."""

    at: int = 0
    game_number: int = 0
    rules: Rules = field(default_factory=Rules)
    people: Sequence[Person] = ()
    next: Sequence[str] = ()
    games: Sequence[FinishedGame] = ()
    finale: Finale | None = None
    seats: Sequence[Seat] = ()
    guesses: Mapping[int, Guess] = field(default_factory=dict)
    record: Record | None = None
    me: Person | None = None
    own_seat: int | None = None
    positions: Sequence[Views] = ()

    @property
    def is_playing(self) -> bool:
        return bool(self.positions) and self.record is None

    def view(self, seat: int | None, steps: int | None = None) -> View:
        views = self.positions[-1 if steps is None else steps]
        return views.get(seat, views[None])

    def with_cards_from(self, earlier: "RemoteEvening") -> "RemoteEvening":
        """This state, with the hands of its past positions filled in from an earlier state."""
        known = min(len(earlier.positions), len(self.positions) - 1)
        if known < 1 or earlier.game_number != self.game_number:
            return self
        if earlier.view(None, known - 1).history != self.view(None, known - 1).history:
            return self
        return replace(self, positions=[*earlier.positions[:known], *self.positions[known:]])


def rebuild_views(
    rules: Rules,
    opening: Sequence[str],
    steps: Sequence[Mapping[str, Any]],
    seat: int | None,
    snapshot: Mapping[str, Any],
) -> list[Views]:
    """The views of each position. Only the last has cards in the hands: those of `snapshot`.

    The arguments are keys of a state. Raises one of `WRONG_SHAPE` unless they fit together.
    """
    colors = _possible_colors(snapshot)
    games = [Game.new(len(colors), "made up", rules, board=opening, colors=colors)]
    for step in steps:
        games.append(_after(games[-1], step))
    *earlier, last = games
    views = {each: _with_true_cards(last.view(each), snapshot) for each in (None, seat)}
    if any(snapshot[key] != value for key, value in views[seat].snapshot().items()):
        raise ValueError("the steps do not lead to this position")
    return [*({each: _face_down(game.view(each)) for each in views} for game in earlier), views]


def _face_down(view: View) -> View:
    return replace(view, hands=tuple((None,) * len(hand) for hand in view.hands))


def _cards(texts: Sequence[str]) -> tuple[Card, ...]:
    cards = tuple(card for text in texts if (card := read_card(text)))
    if len(cards) != len(texts):
        raise ValueError("not a card")
    return cards


def _possible_colors(snapshot: Mapping[str, Any]) -> list[str]:
    """A color for each seat. For a hidden one, any free color with a ball left will do."""
    in_play = "".join(snapshot["board"]) + (snapshot["bounce"] or {"color": ""})["color"]
    known = snapshot["colors"]
    spare = [letter for letter in COLOR_LETTERS if letter in in_play and letter not in known]
    return [letter or spare.pop() for letter in known]


def _after(game: Game, step: Mapping[str, Any]) -> Game:
    move, hand = read_move(step["move"]), _cards(step.get("hand", ()))
    if game.bounce is None and game.current is not None:
        if not hand and isinstance(move, Play):
            hand = move.card, BOUNCE  # with a bounce in hand, no push looks forced
        if len(hand) != HAND_SIZE:
            raise ValueError("not a hand")
        hands = list(game.hands)
        hands[game.current] = hand
        game = replace(game, hands=tuple(hands))
    if not isinstance(move, Aim):
        return game.play(move)
    told = Fall[step["fall"].upper()], step["place"] and tuple(step["place"])
    for roll in range(DIE):
        if throw(game.board, move.hole, roll) == told:
            return with_roll(game, move, roll)
    raise ValueError("no roll gives this throw")


def _with_true_cards(view: View, snapshot: Mapping[str, Any]) -> View:
    shown = zip(view.hands, snapshot["hands"], strict=True)
    hands = tuple(hand if None in hand else _cards(texts) for hand, texts in shown)
    discard = _cards(snapshot["discard"])
    if list(map(len, (*hands, discard))) != list(map(len, (*view.hands, view.discard))):
        raise ValueError("the wrong number of cards")
    seen = Counter(card for cards in (*hands, discard) for card in cards if card)
    if not seen <= Counter(DECK):
        raise ValueError("more cards of a kind than the deck has")
    return replace(view, hands=hands, discard=discard)
