"""What is said of moves: what happened, in full or briefly for the log, and a hint's reason."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, assert_never

from manogame.engine.board import hole_at, hole_name
from manogame.engine.bounce import TRIES, Fall
from manogame.engine.events import (
    Event,
    Gone,
    History,
    Lifted,
    Played,
    Pushed,
    Reshuffled,
    Returned,
    Stayed,
    Step,
    Swapped,
    Thrown,
    Won,
)
from manogame.engine.evidence import PastTurn
from manogame.engine.guesses import NOBODY, Guess, is_right
from manogame.evening.client import Client
from manogame.words.language import N_, _
from manogame.words.rulebook import (
    SYMBOLS,
    card_in_brief,
    card_name,
    color_name,
    color_with_symbol,
    kind_name,
)

if TYPE_CHECKING:
    from manogame.bots.hints import Hint

_FALLS = {
    Fall.LANDED: N_("It lands at {hole}!"),
    Fall.HIT_BALL: N_("It bumps into the ball at {hole}."),
    Fall.OFF_BOARD: N_("It rolls off the board."),
    Fall.WILD: N_("It flies wild!"),
}
_IN_FULL = {
    Pushed: N_("{name} pushes the {color} ball at {hole}."),
    Lifted: N_("{name} lifts the {color} ball at {hole}."),
    Stayed: N_("{name} leaves the {color} ball at {hole}, and pushes nothing."),
    Returned: N_("The {color} ball goes back to {hole}."),
}


def tell_event(event: Event, seat: int, names: Sequence[str]) -> str:
    name = names[seat]
    match event:
        case Played(card):
            return _("{name} plays {card}.").format(name=name, card=card_name(card))
        case Swapped(cards):
            first, second = map(card_name, cards)
            return _("{name} swaps {first} and {second} for two new cards.").format(
                name=name, first=first, second=second
            )
        case Pushed() | Lifted() | Stayed() | Returned():
            facts = {"color": color_name(event.color), "hole": hole_name(event.hole)}
            return _(_IN_FULL[type(event)]).format(name=name, **facts)
        case Thrown():
            aim = _("Try {number} of {tries}: {name} aims at {hole}.").format(
                number=event.number, tries=TRIES, name=name, hole=hole_name(event.aim)
            )
            return f"{aim} {tell_fall(event)}"
        case Gone(color, None):
            return _("No {color} ball is left, and nobody was {color}.").format(
                color=color_name(color)
            )
        case Gone(color, loser):
            assert loser is not None
            return _("{name} was {color}, and is out.").format(
                name=names[loser], color=color_name(color)
            )
        case Reshuffled():
            return _("The cards are shuffled into a new deck.")
        case Won(winner):
            return wins(names[winner])
        case _:
            assert_never(event)


def tell_guess(guess: Guess, step: Step, names: Sequence[str]) -> str:
    """What the mover guessed about the color whose last ball this step pushed."""
    assert step.pushed is not None
    facts = {"name": names[step.seat], "color": color_name(step.pushed)}
    if guess == NOBODY:
        return _("{name} guesses that nobody is {color}.").format(**facts)
    return _("{name} guesses that {other} is {color}.").format(other=names[guess], **facts)


def tell_guess_result(guess: Guess, step: Step, names: Sequence[str]) -> str:
    line = _("{name} guessed right!") if is_right(guess, step) else _("{name} guessed wrong.")
    return line.format(name=names[step.seat])


def tell_fall(throw: Thrown) -> str:
    if throw.spot is None or throw.fall is Fall.OFF_BOARD:
        return _(_FALLS[throw.fall])
    return _(_FALLS[throw.fall]).format(hole=hole_name(hole_at(*throw.spot)))


def wins(name: str) -> str:
    return _("{name} wins!").format(name=name)


def whose_turn(name: str) -> str:
    return _("{name}'s turn").format(name=name)


def since_last_turn(history: History, seat: int) -> list[Step]:
    """The steps that others have made since this seat last moved."""
    return list(takewhile(lambda step: step.seat != seat, reversed(history)))[::-1]


def kind_words(step: Step, client: Client, names: Sequence[str]) -> str | None:
    """Comfort for a person at this screen who is the first one out, if the game goes on."""
    first_loss = next((each for each in client.view(None).history if each.loser is not None), None)
    seat = step.loser
    if seat is None or seat not in client.own_seats or step.event(Won) or step != first_loss:
        return None
    return _("Well played, {name}! Come and watch with me.").format(name=names[seat])


def no_take_back(client: Client) -> str:
    """Why a move cannot be taken back."""
    if client.evening and client.evening.allows_undo:
        return _("There is no move to take back.")
    if client.rules.face_up:
        return _("A game with guests has no take-back.")
    return _("A secret game has no take-back: it would give away a card and a color.")


def log_line(turn: PastTurn, names: Sequence[str]) -> str:
    """A whole turn in words alone: who, the card, and the color pushed."""
    facts = {"turn": turn.number, "name": names[turn.seat]}
    if turn.card is None:
        return _("{turn}. {name} swapped cards.").format(**facts)
    facts["card"] = card_name(turn.card)
    if turn.push is None:
        return _("{turn}. {name}: {card}, no push.").format(**facts)
    color = color_name(turn.push.color)
    return _("{turn}. {name}: {card}, pushed {color}.").format(color=color, **facts)


def tell_turn(turn: PastTurn, names: Sequence[str]) -> list[str]:
    """A turn for the log, in words: its `log_line`, then any guess and whose color is gone."""
    lines = [log_line(turn, names)]
    if turn.guess is not None:
        lines.append(tell_guess(turn.guess, turn.last, names))
    if turn.gone:
        lines.append(tell_event(turn.gone, turn.seat, names))
    if turn.guess is not None:
        lines.append(tell_guess_result(turn.guess, turn.last, names))
    return lines


def in_brief(turn: PastTurn, names: Sequence[str]) -> Iterator[str]:
    """A turn for a narrow log, with symbols for colors."""
    facts = {"turn": turn.number, "name": names[turn.seat]}
    if turn.card is None:
        yield _("{turn}. {name} swapped cards.").format(**facts)
    elif turn.push is None:
        yield _("{turn}. {name}: {card}, no push").format(card=card_in_brief(turn.card), **facts)
    else:
        line = _("{turn}. {name}: {card}, pushed {ball}")
        yield line.format(card=card_in_brief(turn.card), ball=SYMBOLS[turn.push.color], **facts)
    if turn.gone and turn.gone.seat is None:
        yield _("Nobody was {color}.").format(color=color_with_symbol(turn.gone.color))
    elif turn.gone and turn.gone.seat is not None:
        yield _("{name} was {color}, and is out.").format(
            name=names[turn.gone.seat], color=color_with_symbol(turn.gone.color)
        )
    if turn.guess is not None:
        yield tell_guess_result(turn.guess, turn.last, names)


def explain_hint(hint: "Hint", names: Sequence[str]) -> str:
    return _(hint.reason.value).format(
        name=None if hint.seat is None else names[hint.seat],
        color=hint.color and color_name(hint.color),
        card=hint.card and card_name(hint.card),
        kind=hint.card and kind_name(hint.card.kind),
    )
