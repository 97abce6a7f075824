"""The cards under a phone's board, and what a tap on each hole does once one is chosen.

A neighbor may glance at the phone, so every last ball looks the same. Only its words tell a player
that it is their own.
"""

from collections.abc import Sequence
from typing import Any

from manogame.engine.board import Color, Hole, hole_name, holes_in
from manogame.engine.cards import Card
from manogame.engine.evidence import first_aim, push_chance, within_reach
from manogame.engine.guesses import NOBODY, guess_options
from manogame.engine.moves import Aim, Move, Push, Stay, Swap
from manogame.engine.view import View
from manogame.showing import offers
from manogame.showing.gnome import Mood
from manogame.words.language import N_, _
from manogame.words.rulebook import card_name, color_name, kind_name

Json = dict[str, Any]

# The actions that are drawn as cards: each one's picture, its name, and what to tap.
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


def color_card(color: Color) -> Json:
    return {"letter": color.letter, "name": color_name(color)}


def choices(view: View, names: Sequence[str]) -> list[Json]:
    return [_face(view, choice) | _taps(view, choice, names) for choice in offers.choices(view)]


def _face(view: View, choice: offers.Choice) -> Json:
    words, bounce = choice.words, view.bounce
    if choice.card:
        if view.seat != view.current and not choice.is_dull:
            words = _("Not yet! When it is your turn: {task}").format(task=words)
        return card_face(choice.card) | {"prompt": words, "dull": choice.is_dull}
    picture, name, how = _ACTIONS[choice.kind]
    if bounce and choice.kind is Push and choice.is_dull:
        how = N_('Tap "Try again" or "Stay".') if bounce.tries else N_('Tap "Stay".')
    if choice.kind is Aim and bounce and bounce.at is not None:
        name = N_("Try again")
    return {
        "picture": picture,
        "colors": [bounce.color.letter] if bounce else [],
        "name": _(name),
        "label": _(name),
        "prompt": words if choice.kind is Aim and choice.is_dull else f"{words} {_(how)}".strip(),
        "dull": choice.is_dull,
        "tries": bounce.tries if bounce and choice.kind is Aim else 0,
    }


def _taps(view: View, choice: offers.Choice, names: Sequence[str]) -> Json:
    """A move that needs no hole, or for each hole a move or the reason why it has none."""
    if choice.kind in (Swap, Stay):
        return {"move": str(choice.moves[0])}
    if view.seat != view.current or choice.is_dull:
        return {}
    offered, refusals = {}, {}
    for hole in holes_in(view.board.holes):
        move, name = choice.move_at(hole), hole_name(hole)
        if refusal := offers.refusal(view, move):
            refusals[name] = refusal
        elif choice.kind is Aim:
            offered[name] = {"move": str(move), **_aim(view, hole, choice.words)}
        else:
            offered[name] = {"move": str(move), **_ball(view, move, hole, names)}
    start = hole_name(first_aim(view)) if choice.kind is Aim else None
    return {"offers": offered, "refusals": refusals, "start": start}


def _ball(view: View, move: Move, hole: Hole, names: Sequence[str]) -> Json:
    color, caution = view.board.at(hole), offers.caution(view, move)
    assert color is not None
    if options := guess_options(view, move):
        prompt = _("That is the last {color} ball! Whose is it? Your answer pushes it.")
        if color == view.color:
            prompt = _("That is your own last ball! Any answer pushes it, and you are out.")
        rivals = [{"seat": it, "name": names[it]} for it in options if it != NOBODY]
        prompt = prompt.format(color=color_name(color))
        return {"prompt": prompt, "mood": Mood.HIDING, "isLast": True, "rivals": rivals}
    if caution:
        how = _("Choose another ball.") if caution.is_guarded else _("Tap again to push it.")
        warning = {"mood": caution.mood, "isLast": caution.is_last, "guarded": caution.is_guarded}
        return {"prompt": f"{caution.words} {how}", **warning}
    prompt = _("Tap again to lift the {color} ball. Bounce it beside a ball, to push that one.")
    if view.would_push(move):
        prompt = _("Tap again to push the {color} ball.")
    return {"prompt": prompt.format(color=color_name(color))}


def _aim(view: View, hole: Hole, words: str) -> Json:
    chance = push_chance(view, hole)
    how = _("{chance}% to land beside a ball. Tap the target to throw.").format(chance=chance)
    has_landed = view.bounce and view.bounce.at is not None
    return {
        "prompt": f"{words} {how}" if has_landed else how,
        "chance": chance,
        "reach": [hole_name(each) for each in holes_in(within_reach(view, hole))],
    }
