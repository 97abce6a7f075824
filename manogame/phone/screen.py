"""What a phone shows. The page holds no rules and no words, so both are sent to it from here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from manogame.engine.board import COLORS, Color, hole_name, holes_in
from manogame.engine.cards import SAMPLES
from manogame.engine.evidence import PastTurn, tally, turns
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.evening.place import Place
from manogame.phone.choices import Json, card_face, choices, opening
from manogame.phone.moments import color_card, recent_steps
from manogame.words.aloud import balls_left, counted
from manogame.words.language import LANGUAGES, _, spoken
from manogame.words.narration import log_line, tell_event, whose_turn, wins
from manogame.words.pieces import card_rule, color_name
from manogame.words.rulebook import goal, rules_in_brief, switch_name, switch_rule, switches_on


def lobby(rules: Rules) -> Json:
    """What the page needs before the deal, besides the names that every guest is sent."""
    chosen = rules_in_brief(rules)
    line = _("Rules: {rules}").format(rules=chosen) if chosen else ""
    return {"help": _help(rules, spoken()), "table": None, "rules": line}


def screen(place: Place) -> Json:
    """All that the page draws, from this place's view alone. `types.d.ts` gives its shape."""
    view = place.public_view()
    public = _public(place.view(None), place.names, place.absent, spoken())
    table = {
        **public,
        "heading": _heading(place, view),
        "seat": view.seat,
        "mine": place.mover is not None,
        "prompt": " ".join(_prompts(place, view, public["log"])),
        "own": view.color and _own_color(view, view.color),
        "choices": choices(view),
        "opening": opening(view),
        "end": _end(place, view) if place.is_over else None,
    }
    return {"help": _help(view.rules, spoken()), "table": table}


@lru_cache(maxsize=len(LANGUAGES))
def _public(view: View, names: tuple[str, ...], absent: frozenset[int], _language: str) -> Json:
    """What an onlooker sees. It is worked out once for all the phones of a language."""
    past = turns(view)
    return {
        "facts": _("Turn {turn}  Deck {deck}").format(turn=view.turn, deck=view.deck_size),
        "size": view.board.size,
        "holes": _holes(view, past[-1] if past else None),
        "left": [view.balls_left(color) for color in COLORS],
        "leftLabel": balls_left(view),
        "lastCard": view.last_card and card_face(view.last_card),
        "players": _players(view, names, absent),
        "log": [line for turn in past for line in _told(turn, names)],
        **recent_steps(view, names),
    }


def _told(turn: PastTurn, names: Sequence[str]) -> Iterator[str]:
    yield log_line(turn, names)
    if turn.gone:
        yield tell_event(turn.gone, turn.seat, names)


def _heading(place: Place, view: View) -> str:
    if view.current is None:
        assert view.winner is not None
        return wins(place.names[view.winner])
    return _("Your turn!") if view.current == view.seat else whose_turn(place.names[view.current])


def _prompts(place: Place, view: View, log: Sequence[str]) -> Iterator[str]:
    """What to say while nothing is chosen."""
    is_new = view.seat is not None and not view.has_moved(view.seat)
    if view.current in place.absent:
        yield _("Waiting for {name} to come back.").format(name=place.names[view.current])
    elif view.seat is not None and view.is_out(view.seat):
        yield from log[-1:]
        yield _("Stay and watch how it ends!")
    elif is_new and not view.rules.face_up:
        yield _("Hold ? to see your color. Use cards to push the others, and be the last one left!")
    elif is_new:
        yield from goal(view.rules)
    else:
        yield from log[-1:]
        if view.seat is None:
            yield _("You are watching.")
        elif place.mover is not None:
            yield _("Tap a card.")


def _holes(view: View, last: PastTurn | None) -> list[Json]:
    board, bounce = view.in_sight, view.bounce
    hatted = view.colors[view.current] if view.rules.face_up and view.current is not None else None
    ringed = bounce and (bounce.origin if bounce.at is None else bounce.at)
    ghosts = {last.push.hole: last.push.color.letter} if last and last.push else {}
    holes = []
    for hole in holes_in(board.holes):
        color = board.at(hole)
        content = color_name(color) if color else _("empty")
        holes.append(
            {
                "name": hole_name(hole),
                "label": f"{hole_name(hole)} {content}",
                "ball": color and color.letter,
                "ghost": ghosts.get(hole),
                "hat": color is not None and color == hatted,
                "ringed": hole == ringed,
            }
        )
    return holes


def _own_color(view: View, color: Color) -> Json:
    assert view.seat is not None
    return {
        "letter": color.letter,
        "name": color_name(color),
        "label": _("Your color is {color}.").format(color=color_name(color)),
        "open": view.rules.face_up or view.is_out(view.seat),
    }


def _players(view: View, names: Sequence[str], absent: frozenset[int]) -> list[Json]:
    return [
        {
            "name": name,
            "color": color and color.letter,
            "cards": [card_face(card) for card in view.hands[seat] if card],
            "pushed": [pushed[each] for each in COLORS],
            "pushedLabel": _pushes(pushed),
            "colorName": color and color_name(color),
            "note": _note(view, seat, absent),
            "away": seat in absent,
            "moves": seat == view.current,
            "out": view.is_out(seat),
        }
        for seat, (name, color, pushed) in enumerate(
            zip(names, view.colors, tally(view), strict=True)
        )
    ]


def _pushes(pushed: Counter[Color]) -> str:
    counts = counted(pushed)
    return _("Pushed: {counts}.").format(counts=counts) if counts else _("No push yet.")


def _note(view: View, seat: int, absent: frozenset[int]) -> str:
    if view.is_out(seat):
        return _("(out)")
    return _("(away)") if seat in absent else ""


def _end(place: Place, view: View) -> Json:
    owners = dict(zip(view.colors, place.names, strict=True))
    assert view.winner is not None
    winning = view.colors[view.winner]
    return {
        "color": winning and winning.letter,
        "cards": [color_card(color, owners.get(color)) for color in COLORS],
        "score": list(zip(place.names, place.score, strict=True)),
        "code": place.code,
        "showsCode": not view.rules.face_up,  # a child's celebration has no command in sight
    }


@lru_cache(maxsize=len(LANGUAGES))
def _help(rules: Rules, _language: str) -> Json:
    switches = (f"{switch_name(each)}: {switch_rule(each)}" for each in switches_on(rules))
    return {
        "lines": [" ".join(goal(rules)), *switches],
        "cards": [{**card_face(card), "rule": card_rule(card.kind, rules)} for card in SAMPLES],
    }
