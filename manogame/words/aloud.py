"""A position in words alone, fit to be read aloud."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from manogame.engine.board import COLORS, COLUMN_LETTERS, Color, hole_name
from manogame.engine.evidence import push_chances, tally, turns
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.storage.players import Player
from manogame.words.language import _
from manogame.words.narration import log_line
from manogame.words.pieces import (
    card_name,
    card_task,
    color_name,
    kind_name,
    level_name,
    listed,
    why_unplayable,
)
from manogame.words.rulebook import switch_name, switch_rule, switches_on

_MOVES_IN_A_LINE = 5


def players(seated: Iterable[Player]) -> str:
    return listed(f"{p.name} ({level_name(p.bot)})" if p.bot else p.name for p in seated)


def introduction(seated: Iterable[Player], rules: Rules) -> Iterator[str]:
    yield _("Players: {players}.").format(players=players(seated))
    for switch in switches_on(rules):
        yield f"{switch_name(switch)}: {switch_rule(switch)}"


def letters() -> str:
    key = listed(f"{color.letter} = {color_name(color)}" for color in COLORS)
    return _("On the board: {letters}.").format(letters=key)


def board(view: View) -> Iterator[str]:
    yield _("The board, from column a to {last}:").format(last=COLUMN_LETTERS[view.board.size - 1])
    for number, row in enumerate(view.in_sight.grid(), 1):
        holes = listed(color_name(color) if color else _("empty") for color in row)
        yield _("Row {number}: {holes}.").format(number=number, holes=holes)


def balls_left(view: View) -> str:
    counts = [f"{count} {color_name(c)}" for c in COLORS if (count := view.balls_left(c))]
    return _("Balls left: {counts}.").format(counts=listed(counts))


def own_color(view: View) -> str:
    assert view.color is not None
    return _("Your color is {color}. If you forget it, type color.").format(
        color=color_name(view.color)
    )


def colors(view: View, names: Sequence[str]) -> list[str]:
    """Every color that the view shows, on one line. With none to show, no line."""
    known = []
    for seat, color in enumerate(view.colors):
        if color:
            sentence = _("{name} was {color}.") if view.is_out(seat) else _("{name} is {color}.")
            known.append(sentence.format(name=names[seat], color=color_name(color)))
    return [" ".join(known)] if known else []


def hands(view: View, names: Sequence[str], seats: Iterable[int] = ()) -> Iterator[str]:
    """The hands that the view shows: those of `seats`, or else all."""
    for seat in seats or range(len(names)):
        if cards := [card_name(card) for card in view.hands[seat] if card]:
            yield _("{name} holds: {cards}.").format(name=names[seat], cards="; ".join(cards))


def counted(pushed: Counter[Color]) -> str:
    """Such as `2 red, 1 blue`."""
    return listed(f"{pushed[color]} {color_name(color)}" for color in COLORS if pushed[color])


def pushes(view: View, names: Sequence[str]) -> Iterator[str]:
    for name, pushed in zip(names, tally(view), strict=True):
        counts = counted(pushed)
        sentence = _("{name} has pushed: {counts}.") if counts else _("{name} has pushed nothing.")
        yield sentence.format(name=name, counts=counts)


def log(view: View, names: Sequence[str]) -> list[str]:
    return [log_line(turn, names) for turn in turns(view)] or [_("No turn has been played yet.")]


def moves(view: View) -> Iterator[str]:
    """The legal moves, numbered from 1 in their order, under a heading for each card or step."""
    numbered = list(enumerate(view.legal_moves(), 1))
    cards = () if view.bounce else view.hand
    for card in dict.fromkeys(cards):  # two cards alike are listed once
        plays = [(n, move) for n, move in numbered if isinstance(move, Play) and move.card == card]
        task = card_task(card, view.rules) if plays else why_unplayable(card)
        name = kind_name(card.kind)
        yield f"{name}: {task}" if name.lower() == str(card) else f"{name} ({card}): {task}"
        yield from _choices(view, plays)
    for kind in Push, Stay, Aim, Swap:
        if steps := [(n, move) for n, move in numbered if isinstance(move, kind)]:
            if kind is Aim:
                yield _aim_heading(view)
                yield from _aims(view, steps)
            else:
                yield from _choices(view, steps)


def _aim_heading(view: View) -> str:
    assert view.bounce is not None
    if view.bounce.at is None:
        message = _("Tries left: {count}. Each aim has its chance of landing, and of a push:")
    else:
        message = _("Or give up this landing for good, and aim again. Tries left: {count}.")
    return message.format(count=view.bounce.tries)


def _aims(view: View, numbered: Sequence[tuple[int, Move]]) -> Iterator[str]:
    """An aim that may lead to a push gets a line of its own."""
    chances = {move: _push_chances(view, move) for _number, move in numbered}
    for may_push, aims in groupby(numbered, lambda aim: bool(chances[aim[1]])):
        if may_push:
            for number, move in aims:
                yield f"  {number}) {_choice(view, move)}, {chances[move]}"
        else:
            for line in _choices(view, list(aims)):
                yield _("{aims}, no push").format(aims=line)


def _push_chances(view: View, aim: Move) -> str:
    assert isinstance(aim, Aim)
    any_ball, by_color = push_chances(view, aim.hole)
    if not any_ball:
        return ""
    each = [f"{color_name(color)} {percent}%" for color, percent in by_color.items() if percent]
    return _("push {percent}%: {colors}").format(percent=any_ball, colors=listed(each))


def _choices(view: View, numbered: Sequence[tuple[int, Move]]) -> Iterator[str]:
    for first in range(0, len(numbered), _MOVES_IN_A_LINE):
        line = numbered[first : first + _MOVES_IN_A_LINE]
        yield "  " + listed(f"{number}) {_choice(view, move)}" for number, move in line)


def _choice(view: View, move: Move) -> str:
    match move:
        case Swap():
            return _("swap both cards")
        case Stay():
            return _("stay, and push nothing")
        case Aim(hole):
            return f"{hole_name(hole)} {view.would_land(move)}%"
        case _:
            color = view.board.at(move.hole)
            assert color is not None
            ball = f"{hole_name(move.hole)} {color_name(color)}"
            if view.would_push(move) and view.balls_left(color) == 1:
                ball = _("{ball} (the last one)").format(ball=ball)
            return _("push {ball}").format(ball=ball) if isinstance(move, Push) else ball
