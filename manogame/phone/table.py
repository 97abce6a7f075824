"""The game on a phone: the board, the players, the gnome's words, the log and the last step."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from manogame.engine.board import COLORS, Color, hole_name, holes_in, spot_of
from manogame.engine.bounce import Fall
from manogame.engine.events import Gone, Played, Returned, Stayed, Step, Swapped, Thrown
from manogame.engine.evidence import PastTurn, tally, turns
from manogame.engine.guesses import Guess
from manogame.engine.view import View
from manogame.evening.client import Client
from manogame.phone.choices import Json, card_face, choices, color_card
from manogame.showing import offers
from manogame.showing.gnome import Talk, talk
from manogame.showing.moments import Moment, moments
from manogame.storage.settings import load_settings
from manogame.words.aloud import balls_left, counted
from manogame.words.evening import seat_names
from manogame.words.language import LANGUAGES, _, spoken
from manogame.words.narration import tell_event, tell_turn, whose_turn
from manogame.words.rulebook import color_name, goal


def table(client: Client) -> Json:
    """The present game as one guest sees it."""
    view, onlooker, names = client.screen_view(), client.view(None), seat_names(client)
    public = _public(onlooker, names, tuple(client.guesses.items()), spoken())
    said = _gnomes_words(client, view, public["news"])
    mover, last = names[view.current or 0], view.history.last
    own = {
        "heading": _("Your turn!") if view.current == view.seat else whose_turn(mover),
        "mine": client.mover is not None,
        "prompt": said.words,
        "mood": said.mood,
        "refusal": _refusal(view, mover),
        "own": view.color and _own_color(view, view.color),
        "choices": choices(view, client.names),
        "opening": opening[0] if (opening := offers.opening(view)) else None,
    }
    if last and last.seat == view.seat:
        guess = client.guesses.get(public["played"] - 1)
        own["moments"] = _moments(view, names, guess, own=True)
    return public | own


@lru_cache(maxsize=len(LANGUAGES))
def _public(
    view: View, names: tuple[str, ...], guessed: tuple[tuple[int, Guess], ...], _language: str
) -> Json:
    """What an onlooker sees. It is worked out once for all the phones of a language."""
    guesses, played = dict(guessed), len(list(view.history))
    past = turns(view, guesses)
    return {
        "turn": view.turn,
        "played": played,
        "current": view.current,
        "faceUp": view.rules.face_up,
        "facts": _("Turn {turn}  Deck {deck}").format(turn=view.turn, deck=view.deck_size),
        "size": view.board.size,
        "holes": list(_holes(view, past[-1] if past else None)),
        "left": [view.balls_left(color) for color in COLORS],
        "leftLabel": balls_left(view),
        "lastCard": view.last_card and card_face(view.last_card),
        "log": [_log_entry(turn, names) for turn in past],
        "news": _news(view, past, names),
        "players": [_player(view, seat, name) for seat, name in enumerate(names)],
        "tally": [] if view.rules.face_up else list(map(_pushes, tally(view))),
        "moments": _moments(view, names, guesses.get(played - 1), own=False),
    }


def _moments(view: View, names: Sequence[str], guess: Guess | None, own: bool) -> list[Json]:
    """The last step, as moments for the page to act out."""
    if (step := view.history.last) is None:
        return []
    return [_moment(it, step) for it in moments(step, view, names, own, guess)]


def _moment(moment: Moment, step: Step) -> Json:
    """A moment's own fields, with the cards or the ball in place of its event."""
    shown = moment._asdict() | {"hole": None if moment.hole is None else hole_name(moment.hole)}
    match shown.pop("event"):
        case Played(card):
            shown["cards"] = [card_face(card)]
        case Swapped(cards):
            shown["cards"] = [card_face(card) for card in cards]
        case Stayed(color=color) | Returned(color=color):
            shown["ball"] = color.letter
        case Gone(color):
            shown["card"] = color_card(color)
        case Thrown() as throw if step.bounce:
            shown["ball"] = step.bounce.color.letter
            shown["leaves"] = None if step.bounce.at is None else hole_name(step.bounce.at)
            shown["spot"] = throw.spot or spot_of(throw.aim)
            shown["lands"] = throw.fall is Fall.LANDED
    return shown


def _log_entry(turn: PastTurn, names: Sequence[str]) -> str:
    """A turn for the log, with the cards of a swap and the way that a bounced ball went."""
    if swapped := turn.last.event(Swapped):
        return f"{turn.number}. {tell_event(swapped, turn.seat, names)}"
    lines, bounce = tell_turn(turn, names), turn.last.bounce
    if returned := turn.last.event(Returned):
        lines.insert(1, tell_event(returned, turn.seat, names))
    elif bounce and bounce.at is not None and bounce.at != bounce.origin:
        way = {"origin": hole_name(bounce.origin), "hole": hole_name(bounce.at)}
        went = _("The {color} ball went from {origin} to {hole}.")
        lines.insert(1, went.format(color=color_name(bounce.color), **way))
    return " ".join(lines)


def _news(view: View, past: Sequence[PastTurn], names: Sequence[str]) -> str:
    """What has just happened: in a bounce its last step, and otherwise the last turn."""
    if (step := view.history.last) is None:
        return ""
    if view.bounce:
        return tell_event(step.events[-1], step.seat, names)
    if step.pushed and not step.event(Gone):
        pushed = _("{name} pushed a {color} ball.")
        return pushed.format(name=names[step.seat], color=color_name(step.pushed))
    turn, *outcome = tell_turn(past[-1], names)
    return " ".join(outcome[-2:]) or turn


def _gnomes_words(client: Client, view: View, news: str) -> Talk:
    """What the gnome says while nothing is chosen."""
    if view.current is not None and client.seats[view.current].is_absent:
        return Talk(_("Waiting for {name} to come back.").format(name=client.names[view.current]))
    if view.seat is not None and not view.has_moved(view.seat) and view.hand and not view.bounce:
        how = _("Hold ? to see your color. Use cards to push the others, and be the last one left!")
        return Talk(" ".join(goal(view.rules)) if view.rules.face_up else how)
    if (remark := talk(client, client.view(None))) and load_settings()[0].stories:
        return remark
    if view.seat is not None and view.is_out(view.seat):
        return Talk(" ".join([news, _("Stay and watch how it ends!")]))
    if client.mover is not None:
        return Talk(" ".join([news, _("Tap a card.")]))
    return Talk(news or _("You are watching."))


def _refusal(view: View, mover: str) -> str:
    """The answer to a tap on a hole while no card is chosen, or out of turn."""
    if not view.hand:
        return _("You are watching.")
    if view.current == view.seat:
        return _("Tap a card first, and then a ball.")
    return _("Not yet! {name} is playing now.").format(name=mover)


def _holes(view: View, last: PastTurn | None) -> Iterator[Json]:
    board, rivals = view.visible_board, offers.rival_colors(view)
    ghosts = {last.push.hole: last.push.color.letter} if last and last.push else {}
    for hole in holes_in(board.holes):
        color, name = board.at(hole), hole_name(hole)
        content = color_name(color) if color else _("empty")
        yield {
            "name": name,
            "label": f"{name} {content}",
            "ball": color and color.letter,
            "ghost": ghosts.get(hole),
            "rival": color in rivals,
            "landed": view.bounce is not None and hole == view.bounce.at,
        }


def _own_color(view: View, color: Color) -> Json:
    label = _("Your color is {color}.").format(color=color_name(color))
    is_open = view.rules.face_up or not view.balls_left(color)
    return color_card(color) | {"label": label, "open": is_open}


def _player(view: View, seat: int, label: str) -> Json:
    color = view.colors[seat]
    return {
        "label": label,
        "color": color and color_card(color),
        "cards": [card_face(card) for card in view.hands[seat] if card],
        "out": view.is_out(seat),
    }


def _pushes(pushed: Counter[Color]) -> Json:
    counts = counted(pushed)
    label = _("Pushed: {counts}.").format(counts=counts) if counts else _("No push yet.")
    return {"counts": [pushed[color] for color in COLORS], "label": label}
