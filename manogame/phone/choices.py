"""The cards under a phone's board, and what a tap on each hole does once one is chosen.

Unless colors lie face up, nothing here depends on the player's own color: a neighbor may look.
"""

from typing import Any

from manogame.engine.board import Hole, hole_name, holes_in
from manogame.engine.bounce import TRIES
from manogame.engine.cards import Card
from manogame.engine.evidence import push_chance, within_reach
from manogame.engine.moves import Aim, Move, Push, Stay, Swap
from manogame.engine.view import View
from manogame.showing import offers
from manogame.words.language import N_, _
from manogame.words.pieces import card_name, color_name, kind_name

Json = dict[str, Any]

# What is drawn as a card, but is none: its picture, its name, and how to tap it.
_ACTIONS: dict[type[Move], tuple[str, str, str]] = {
    Swap: ("swap", N_("Swap"), N_("Tap Swap to get two new cards.")),
    Aim: ("aim", N_("Throw"), N_("Tap an empty hole to aim.")),
    Push: ("push", N_("Push"), N_("It landed! Tap a ball next to it to push that one.")),
    Stay: ("stay", N_("Stay"), N_("Tap again to stay, and push nothing.")),
}


def card_face(card: Card) -> Json:
    return {
        "picture": str(card.kind),
        "colors": [color.letter for color in card.pair],
        "name": kind_name(card.kind),
        "label": card_name(card),
    }


def choices(view: View) -> list[Json]:
    return [_face(view, choice) | _taps(view, choice) for choice in offers.choices(view)]


def opening(view: View) -> Json | None:
    """The choice, and the hole, that are selected before the first tap."""
    if (selected := offers.opening(view)) is None:
        return None
    choice, hole = selected
    return {"choice": choice, "hole": None if hole is None else hole_name(hole)}


def _face(view: View, choice: offers.Choice) -> Json:
    words = choice.words
    if choice.card:
        if view.seat != view.current and not choice.is_dull:
            words = _("Not yet! When it is your turn: {task}").format(task=words)
        return card_face(choice.card) | {"prompt": words, "dull": choice.is_dull}
    picture, name, how = _ACTIONS[choice.kind]
    if choice.kind is Aim and view.bounce and view.bounce.at is not None:
        name = N_("Try again")
    return {
        "picture": picture,
        "colors": [view.bounce.color.letter] if view.bounce else [],
        "name": _(name),
        "label": _(name),
        "prompt": words if choice.is_dull else f"{words} {_(how)}".strip(),
        "dull": choice.is_dull,
        "tries": view.bounce.tries if view.bounce and choice.kind is Aim else 0,
    }


def _taps(view: View, choice: offers.Choice) -> Json:
    """A move that needs no hole, or for each hole a move or the reason why it has none."""
    if choice.kind in (Swap, Stay):
        return {"move": str(choice.moves[0])}
    if view.seat != view.current:
        return {}
    offered, refusals = {}, {}
    for hole in holes_in(view.board.holes):
        move = choice.move_at(hole)
        if refusal := offers.refusal(view, move):
            refusals[hole_name(hole)] = refusal
        else:
            offer = _aim(view, hole) if isinstance(move, Aim) else _on_ball(view, move, hole)
            offered[hole_name(hole)] = {"move": str(move), **offer}
    return {"offers": offered, "refusals": refusals}


def _on_ball(view: View, move: Move, hole: Hole) -> Json:
    if caution := offers.caution(view, move):
        how = _("Choose another ball.") if caution.is_guarded else _("Tap again to push it.")
        prompt = f"{caution.words} {how}"
        return {"prompt": prompt, "mood": caution.mood, "guarded": caution.is_guarded}
    color = view.board.at(hole)
    assert color is not None
    prompt = _("Tap again to lift the {color} ball. Bounce it beside a ball, to push that one.")
    if view.would_push(move):
        prompt = _("Tap again to push the {color} ball.")
    return {"prompt": prompt.format(color=color_name(color))}


def _aim(view: View, hole: Hole) -> Json:
    assert view.bounce is not None
    chance, reach = push_chance(view, hole), within_reach(view, hole)
    prompt = _("Try {number} of {tries}: {chance}% to land beside a ball. Tap the target to throw.")
    number = TRIES - view.bounce.tries + 1
    return {
        "prompt": prompt.format(number=number, tries=TRIES, chance=chance),
        "chance": chance,
        "reach": [hole_name(each) for each in holes_in(reach)],
    }
