"""The cards under a phone's board, and what a tap on each hole does once one is chosen.

Unless colors lie face up, nothing here depends on the player's own color: a neighbor may look.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from manogame.engine.board import COLORS, Hole, hole_name, holes_in
from manogame.engine.bounce import DIE, TRIES, Bounce, landings
from manogame.engine.cards import Card
from manogame.engine.evidence import first_aim, push_chances
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.problems import IllegalMove
from manogame.engine.view import View
from manogame.words.language import _
from manogame.words.pieces import card_name, card_task, color_name, kind_name, why_unplayable
from manogame.words.problems import explain

Json = dict[str, Any]


def card_face(card: Card) -> Json:
    return {
        "picture": str(card.kind),
        "colors": [color.letter for color in card.pair],
        "name": kind_name(card.kind),
        "label": card_name(card),
    }


def choices(view: View) -> list[Json]:
    legal = view.legal_moves()
    if legal and view.bounce:
        return _in_bounce(view, view.bounce, legal)
    found = [_card(view, card) for card in view.hand]
    if Swap() in legal:
        prompt = _("Tap again to swap both cards for new ones.")
        if view.must_swap:
            prompt = " ".join([_("Neither card can be played."), _("Tap Swap for two new ones.")])
        found.append(_action("swap", _("Swap"), prompt, move=str(Swap())))
    return found


def opening(view: View) -> Json | None:
    """The choice, and the hole, that are selected before the first tap."""
    legal = view.legal_moves()
    if view.must_swap:
        return {"choice": len(view.hand), "hole": None}
    if not (legal and view.bounce):
        return None
    if view.bounce.at is not None:
        return {"choice": 0, "hole": None}
    return {"choice": 0, "hole": hole_name(first_aim(view))}


def _card(view: View, card: Card) -> Json:
    is_playable = bool(view.targets(card))
    return {
        **card_face(card),
        "prompt": card_task(card, view.rules) if is_playable else why_unplayable(card),
        "dull": not is_playable,
        **(_taps(view, partial(Play, card)) if view.seat == view.current else {}),
    }


def _action(picture: str, name: str, prompt: str, **more: object) -> Json:
    return {"picture": picture, "colors": [], "name": name, "label": name, "prompt": prompt, **more}


def _in_bounce(view: View, bounce: Bounce, legal: list[Move]) -> list[Json]:
    ball = {"colors": [bounce.color.letter]}
    aiming = {**ball, **_taps(view, Aim), "tries": bounce.tries}
    if bounce.at is None:
        prompt = _("Land beside a ball, and you may push it. Tap an empty hole to aim.")
        return [_action("aim", _("Throw"), prompt, **aiming)]
    can_push = any(isinstance(move, Push) for move in legal)
    pushing = _("It landed! Tap a ball next to it to push that one.")
    again = _("If you throw again, this landing is lost for good.")
    return [
        _action(
            "push",
            _("Push"),
            pushing if can_push else _("No ball is near enough to push."),
            dull=not can_push,
            **ball,
            **_taps(view, Push),
        ),
        _action("aim", _("Try again"), again, **aiming)
        if bounce.tries
        else _action("aim", _("Try again"), _("No tries are left."), dull=True, **ball),
        _action(
            "stay", _("Stay"), _("Tap again to stay, and push nothing."), move=str(Stay()), **ball
        ),
    ]


def _taps(view: View, move_at: Callable[[Hole], Move]) -> Json:
    """For each hole, either the move that it offers or the reason why it offers none."""
    offers, refusals = {}, {}
    for hole in holes_in(view.board.holes):
        move = move_at(hole)
        try:
            view.check(move)
        except IllegalMove as problem:
            refusals[hole_name(hole)] = explain(problem)
        else:
            offer = _aim(view, hole) if isinstance(move, Aim) else _on_ball(view, move, hole)
            offers[hole_name(hole)] = {"move": str(move), **offer}
    return {"offers": offers, "refusals": refusals}


def _on_ball(view: View, move: Move, hole: Hole) -> Json:
    color = view.board.at(hole)
    assert color is not None
    is_last = view.balls_left(color) == 1
    is_own = view.rules.face_up and color == view.color
    mood = None
    if not view.would_push(move):
        prompt = _("Tap again to lift the {color} ball. Bounce it beside a ball, to push that one.")
    elif is_own and is_last:
        prompt, mood = _("That is your own last ball! Tap again, and you are out."), "hiding"
    elif is_own:
        prompt, mood = _("Careful, that ball is yours! Tap again to push it anyway."), "worried"
    elif is_last:
        prompt = _("That is the last {color} ball! Tap again to push it.")
    else:
        prompt = _("Tap again to push the {color} ball.")
    return {"prompt": prompt.format(color=color_name(color)), "mood": mood}


def _aim(view: View, hole: Hole) -> Json:
    assert view.bounce is not None
    chances = push_chances(view, hole)
    prompt = _("Try {number} of {tries}: {chance}% to land beside a ball. Tap the target to throw.")
    falls = Counter(landings(view.board, hole))
    return {
        "prompt": prompt.format(
            number=TRIES - view.bounce.tries + 1, tries=TRIES, chance=chances.any_ball
        ),
        "chance": chances.any_ball,
        "byColor": [chances.by_color[color] for color in COLORS],
        "falls": {hole_name(each): rolls * 100 // DIE for each, rolls in falls.items()},
    }
