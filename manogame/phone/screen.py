"""What a phone shows. The page holds no rules and no words, so both are sent to it from here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from manogame.engine.board import COLORS, Color, hole_name, holes_in
from manogame.engine.cards import SAMPLES
from manogame.engine.events import Returned, Swapped
from manogame.engine.evidence import PastTurn, tally, turns
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.evening.client import Client
from manogame.phone.choices import Json, card_face, choices, opening
from manogame.phone.moments import color_card, last_moments
from manogame.review.replay import Replay
from manogame.showing.gnome import Talk, talk
from manogame.showing.offers import rival_colors
from manogame.storage.code import encode_code
from manogame.storage.record import Record
from manogame.words.afterword import closing_line
from manogame.words.aloud import balls_left, counted
from manogame.words.evening import champion_line, seat_names, winner_line
from manogame.words.language import LANGUAGES, _, spoken
from manogame.words.narration import log_line, tell_event, whose_turn
from manogame.words.pieces import card_rule, color_name
from manogame.words.rulebook import goal, rules_in_brief, switch_name, switch_rule, switches_on


def lobby(rules: Rules) -> Json:
    """What the page needs before the deal, besides the names that every guest is sent."""
    chosen = rules_in_brief(rules)
    line = _("Rules: {rules}").format(rules=chosen) if chosen else ""
    return {"help": _help(rules, spoken()), "table": None, "rules": line}


def screen(client: Client, talks: bool = True) -> Json:
    """All that the page draws, from this client's view alone. `types.d.ts` gives its shape."""
    view, names = client.public_view(), seat_names(client)
    public = _public(client.view(None), names, talk(client, view) if talks else None, spoken())
    table = {
        **public,
        "heading": _heading(client, view, names),
        "seat": view.seat,
        "mine": client.mover is not None,
        "prompt": " ".join(_prompts(client, view, names, public["news"])),
        "refusal": _refusal(view, names),
        "players": _players(client, names),
        "own": view.color and _own_color(view, view.color),
        "choices": choices(view),
        "opening": opening(view),
        "moments": last_moments(view, names),
        "end": _end(client, view) if client.is_over else None,
    }
    return {"help": _help(view.rules, spoken()), "table": table}


@lru_cache(maxsize=len(LANGUAGES))
def _public(view: View, names: tuple[str, ...], said: Talk | None, _language: str) -> Json:
    """What an onlooker sees. It is worked out once for all the phones of a language."""
    past = turns(view)
    news = said or Talk(_news(view, past, names))
    return {
        "turn": view.turn,
        "turnsBehind": 2,
        "played": len(list(view.history)),
        "faceUp": view.rules.face_up,
        "facts": _("Turn {turn}  Deck {deck}").format(turn=view.turn, deck=view.deck_size),
        "size": view.board.size,
        "holes": _holes(view, past[-1] if past else None),
        "left": [view.balls_left(color) for color in COLORS],
        "leftLabel": balls_left(view),
        "lastCard": view.last_card and card_face(view.last_card),
        "log": [" ".join(_told(turn, names)) for turn in past],
        "news": news.words,
        "mood": news.mood,
        "tally": [] if view.rules.face_up else list(map(_pushes, tally(view))),
    }


def _told(turn: PastTurn, names: Sequence[str]) -> Iterator[str]:
    """A turn for the log, with the cards of a swap and the way that a bounced ball went."""
    step = turn.last
    if swapped := step.event(Swapped):
        yield f"{turn.number}. {tell_event(swapped, turn.seat, names)}"
        return
    yield log_line(turn, names)
    if returned := step.event(Returned):
        yield tell_event(returned, turn.seat, names)
    elif step.bounce and step.bounce.at is not None:
        yield _("The {color} ball went from {origin} to {hole}.").format(
            color=color_name(step.bounce.color),
            origin=hole_name(step.bounce.origin),
            hole=hole_name(step.bounce.at),
        )
    if turn.gone:
        yield tell_event(turn.gone, turn.seat, names)


def _news(view: View, past: Sequence[PastTurn], names: Sequence[str]) -> str:
    """The latest that has happened: in a bounce its last step, and otherwise the last turn."""
    if (step := view.history.last) is None:
        return ""
    if view.bounce:
        return tell_event(step.events[-1], step.seat, names)
    turn = past[-1]
    return tell_event(turn.gone, turn.seat, names) if turn.gone else log_line(turn, names)


def _heading(client: Client, view: View, names: Sequence[str]) -> str:
    if view.current is None:
        return winner_line(client)
    return _("Your turn!") if view.current == view.seat else whose_turn(names[view.current])


def _prompts(client: Client, view: View, names: Sequence[str], news: str) -> Iterator[str]:
    """What to say while nothing is chosen."""
    is_new = view.seat is not None and not view.has_moved(view.seat) and not view.bounce
    if view.current is not None and client.seats[view.current].is_absent:
        yield _("Waiting for {name} to come back.").format(name=names[view.current])
    elif view.seat is not None and view.is_out(view.seat):
        yield from (news, _("Stay and watch how it ends!"))
    elif is_new and not view.rules.face_up:
        yield _("Hold ? to see your color. Use cards to push the others, and be the last one left!")
    elif is_new:
        yield from goal(view.rules)
    else:
        yield news or _("You are watching.")
        if client.mover is not None:
            yield _("Tap a card.")


def _refusal(view: View, names: Sequence[str]) -> str:
    if view.seat is None or view.current is None or view.is_out(view.seat):
        return _("You are watching.")
    if view.current == view.seat:
        return _("Tap a card first, and then a ball.")
    return _("Not yet! {name} is playing now.").format(name=names[view.current])


def _holes(view: View, last: PastTurn | None) -> list[Json]:
    board, bounce = view.in_sight, view.bounce
    hatted = view.colors[view.current] if view.rules.face_up and view.current is not None else None
    ringed = bounce and (bounce.origin if bounce.at is None else bounce.at)
    ghosts = {last.push.hole: last.push.color.letter} if last and last.push else {}
    rivals, holes = rival_colors(view), []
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
                "rival": color in rivals,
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


def _players(client: Client, labels: Sequence[str]) -> list[Json]:
    view = client.view(None)
    return [
        {
            "name": client.names[seat],
            "label": labels[seat],
            "standIn": client.seats[seat].has_stand_in,
            "color": color and color.letter,
            "colorName": color and color_name(color),
            "cards": [card_face(card) for card in view.hands[seat] if card],
            "away": client.seats[seat].is_absent,
            "moves": seat == view.current,
            "out": view.is_out(seat),
        }
        for seat, color in enumerate(view.colors)
    ]


def _pushes(pushed: Counter[Color]) -> Json:
    counts = counted(pushed)
    label = _("Pushed: {counts}.").format(counts=counts) if counts else _("No push yet.")
    return {"counts": [pushed[color] for color in COLORS], "label": label}


def _end(client: Client, view: View) -> Json:
    owners = dict(zip(view.colors, client.names, strict=True))
    assert view.winner is not None
    assert client.record is not None
    winning = view.colors[view.winner]
    return {
        "color": winning and winning.letter,
        "cards": [color_card(color, owners.get(color)) for color in COLORS],
        "closing": _closing(client.record, client.names, spoken()),
        "champion": champion_line(client),
        "isCrowned": client.finale is not None,
        "code": encode_code(client.record),
    }


@lru_cache(maxsize=len(LANGUAGES))
def _closing(record: Record, names: tuple[str, ...], _language: str) -> str:
    return closing_line(Replay(record), names)


@lru_cache(maxsize=len(LANGUAGES))
def _help(rules: Rules, _language: str) -> Json:
    lines = [
        " ".join([*goal(rules), _("When your last ball is pushed, you are out.")]),
        _("If you can play a card you must, even on your own ball."),
        _("If you can play neither, swap both for new ones, and your turn is over."),
        _("The numbers at the top count the balls that are left."),
    ]
    if not rules.face_up:
        lines += [_("Under each name are the colors that they pushed. People spare their own!")]
    return {
        "lines": lines + [f"{switch_name(on)}: {switch_rule(on)}" for on in switches_on(rules)],
        "cards": [{**card_face(card), "rule": card_rule(card.kind, rules)} for card in SAMPLES],
    }
