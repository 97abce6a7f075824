"""A position in words alone, fit to be read aloud."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from manogame.engine.board import COLORS, COLUMN_LETTERS, Color, hole_name
from manogame.engine.evidence import push_chance, tally, turns
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.storage.players import Player
from manogame.words.language import N_, _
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
_GRADES = {3: N_("Good"), 2: N_("Fair"), 1: N_("Long shot"), 0: N_("No push")}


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
    for kind in Push, Stay, Swap:
        yield from _choices(view, [(n, move) for n, move in numbered if isinstance(move, kind)])
    if aims := {move: number for number, move in numbered if isinstance(move, Aim)}:
        yield from _aims(view, aims)


def _aims(view: View, numbers: dict[Aim, int]) -> Iterator[str]:
    """The best aim with its chances, unless a child is playing, and the others by how good."""
    assert view.bounce is not None
    heading = _("Or give up this landing for good, and aim again. Tries left: {count}.")
    if view.bounce.at is None:
        heading = _("Land beside a ball, to push it. Tries left: {count}.")
    yield heading.format(count=view.bounce.tries)
    chances = {aim: push_chance(view, aim.hole) for aim in numbers}
    best = max(chances, key=lambda aim: chances[aim])
    percent = chances.pop(best)
    line = _("Best: {aim}").format(aim=f"{numbers[best]}) {hole_name(best.hole)}")
    if not view.rules.face_up:
        line += f", {percent}%"
    yield f"  {line}"
    for dots, grade in _GRADES.items():
        if aims := [
            (numbers[aim], aim)
            for aim in chances
            if sum(chances[aim] >= n for n in (1, 25, 50)) == dots
        ]:
            yield from _choices(view, aims, f"{_(grade)}: ")


def _choices(view: View, numbered: Sequence[tuple[int, Move]], label: str = "") -> Iterator[str]:
    for first in range(0, len(numbered), _MOVES_IN_A_LINE):
        line = numbered[first : first + _MOVES_IN_A_LINE]
        yield f"  {label}" + listed(f"{number}) {_choice(view, move)}" for number, move in line)


def _choice(view: View, move: Move) -> str:
    match move:
        case Swap():
            return _("swap both cards")
        case Stay():
            return _("stay, and push nothing")
        case Aim(hole):
            return hole_name(hole)
        case _:
            color = view.board.at(move.hole)
            assert color is not None
            ball = f"{hole_name(move.hole)} {color_name(color)}"
            if view.would_push(move) and view.balls_left(color) == 1:
                last = _("{ball} (the last one: whoever is {color} is out)")
                last = _("{ball} (the last one)") if view.rules.face_up else last
                ball = last.format(ball=ball, color=color_name(color))
            return _("push {ball}").format(ball=ball) if isinstance(move, Push) else ball
