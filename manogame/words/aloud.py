"""Describes a position and its moves in words alone, for reading aloud."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from manogame.engine.board import COLORS, COLUMN_LETTERS, Color, hole_name, holes_in
from manogame.engine.cards import Kind
from manogame.engine.evidence import push_chance, tally, turns, within_reach
from manogame.engine.guesses import NOBODY, Guess, guess_options
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.storage.players import Player
from manogame.words.language import _
from manogame.words.narration import tell_turn
from manogame.words.rulebook import (
    card_name,
    card_rule,
    card_task,
    color_name,
    kind_name,
    level_name,
    listed,
    rules_of,
    switch_name,
    switch_rule,
    switches_on,
    why_unplayable,
)

_MOVES_IN_A_LINE = 7  # more would not fit 80 columns, and a number could break in two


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
    for number, row in enumerate(view.visible_board.grid(), 1):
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


def log(view: View, guesses: Mapping[int, Guess], names: Sequence[str]) -> list[str]:
    lines = [" ".join(tell_turn(turn, names)) for turn in turns(view, guesses)]
    return lines or [_("No turn has been played yet.")]


def turn_heading(turn: int, name: str) -> str:
    return _("Turn {number}: {name}.").format(number=turn, name=name)


def rulebook(rules: Rules) -> Iterator[str]:
    cards = [(kind_name(kind), card_rule(kind, rules)) for kind in Kind]
    return (f"{heading}: {paragraph}" for heading, paragraph in rules_of(rules) + cards)


def moves(view: View, names: Sequence[str], is_private: bool) -> Iterator[str]:
    """The legal moves with their numbers, by card and then by color, and how to make a guess.

    Unless the screen `is_private`, the lines are the same whatever the mover's color is.
    """
    numbers = {move: number for number, move in enumerate(view.legal_moves(), 1)}
    own = view.color if is_private else None
    for card in dict.fromkeys(() if view.bounce else view.hand):  # two cards alike are listed once
        plays = [move for move in numbers if isinstance(move, Play) and move.card == card]
        task = card_task(card, view.rules) if plays else why_unplayable(card)
        name = kind_name(card.kind)
        yield f"{name}: {task}" if name.lower() == str(card) else f"{name} ({card}): {task}"
        yield from _by_color(view, plays, numbers, own)
    if pushes := [move for move in numbers if isinstance(move, Push)]:
        yield _("Push a ball:")
        yield from _by_color(view, pushes, numbers, own)
    for move, words in (Stay(), _("stay, and push nothing")), (Swap(), _("swap both cards")):
        if move in numbers:
            yield f"  {numbers[move]}) {words}"
    if aims := [move for move in numbers if isinstance(move, Aim)]:
        yield from _aims(view, aims, numbers)
    for last, number in numbers.items():
        if (options := guess_options(view, last)) and view.would_push(last) != own:
            lines = listed(f"{number} {it if it == NOBODY else names[it]}" for it in options)
            yield _("To guess whose a last ball is, add a name: {lines}.").format(lines=lines)
            break


def _by_color(
    view: View, moves: Sequence[Play | Push], numbers: Mapping[Move, int], own: Color | None
) -> Iterator[str]:
    for color in COLORS:
        for group in _in_lines([move for move in moves if view.board.at(move.hole) == color]):
            line = f"  {color_name(color)}: {_holes(group, numbers)}"
            if view.would_push(group[0]) is None or view.balls_left(color) > 1:
                yield line
            elif color == own:
                yield f"{line}. " + _("That is your own last ball!")
            else:
                warning = _("That is the last {color} ball! Whoever is {color} is out.")
                warning = _("That is the last {color} ball!") if view.rules.face_up else warning
                yield f"{line}. {warning.format(color=color_name(color))}"


def _aims(view: View, aims: list[Aim], numbers: Mapping[Move, int]) -> Iterator[str]:
    """The best aim, with its chance unless a child is playing, and then the other holes."""
    assert view.bounce is not None
    heading = _("Or give up this landing for good, and aim again. Tries left: {count}.")
    if view.bounce.at is None:
        heading = _("Land beside a ball, to push it. Tries left: {count}.")
    yield heading.format(count=view.bounce.tries)
    best = max(aims, key=lambda aim: push_chance(view, aim.hole))
    line = _("Best: {aim}, with a {percent}% chance to land beside a ball.")
    line = _("Best: {aim}.") if view.rules.face_up else line
    yield "  " + line.format(aim=_holes([best], numbers), percent=push_chance(view, best.hole))
    reach = [(hole, view.board.at(hole)) for hole in holes_in(within_reach(view, best.hole))]
    if balls := listed(f"{hole_name(hole)} {color_name(color)}" for hole, color in reach if color):
        yield "  " + _("Within its reach: {balls}.").format(balls=balls)
    for others in _in_lines([aim for aim in aims if aim != best]):
        yield "  " + _("Other holes: {aims}").format(aims=_holes(others, numbers))


def _in_lines(moves: Sequence[Play | Aim | Push]) -> list[Sequence[Play | Aim | Push]]:
    return [moves[at : at + _MOVES_IN_A_LINE] for at in range(0, len(moves), _MOVES_IN_A_LINE)]


def _holes(moves: Iterable[Play | Aim | Push], numbers: Mapping[Move, int]) -> str:
    return listed(f"{numbers[move]}) {hole_name(move.hole)}" for move in moves)
