"""What a phone shows. The page holds no rules and no words, so both are sent to it from here."""

from functools import lru_cache
from itertools import compress

from manogame.engine.board import COLORS
from manogame.engine.cards import SAMPLES
from manogame.engine.rules import Rules
from manogame.evening.client import Client
from manogame.evening.people import FinishedGame
from manogame.phone.choices import Json, card_face, color_card
from manogame.phone.table import table
from manogame.review.replay import Replay
from manogame.words.evening import champion_line, winner_line
from manogame.words.language import LANGUAGES, _, pgettext, spoken
from manogame.words.narration import wins
from manogame.words.rulebook import card_rule, rules_in_brief, rules_of
from manogame.words.story import closing_line, tell_finale


def screen(client: Client) -> Json:
    """All that the page draws, from this client's view alone. `types.d.ts` gives its shape."""
    return {
        "help": _help(client.rules, spoken()),
        "seating": _seating(client),
        "table": table(client) if client.game_number else None,
        "result": _result(client),
    }


def _seating(client: Client) -> Json:
    """Where a guest stands, and the label of the button that gets them a seat, if they need it."""
    still_in = compress(client.seats, client.view(None).hands) if client.is_playing else ()
    me = client.me
    seat = next((it for it in still_in if it.person is me), None)
    if seat and seat.has_stand_in:
        return {"words": _("A gnome is playing for you."), "sit": _("Take over")}
    if seat and seat.is_taken_over:
        return {"words": _("Your seat is at the host's keyboard."), "sit": _("Take over")}
    if not (me and me.wants_to_play):
        return {"sit": _("Ask for a seat")}
    if not seat and me.name not in client.next:
        return {"words": _("You are waiting for a free seat.")}
    return {"words": _("You are in the next game.")} if client.game_number and not seat else {}


def _result(client: Client) -> Json | None:
    """The last finished game, and any finale. It is sent during the next game too."""
    finale = client.finale
    games = client.recent_games
    if not games and client.record:  # the score has been cleared
        games = (FinishedGame(client.record),)
    if not games:
        return None
    return _game_summary(games, spoken()) | {
        "game": client.game_number - client.is_playing,
        "heading": winner_line(client) if client.is_over else wins(games[-1].winner),
        "champion": "" if finale else champion_line(client),
        "finale": finale and tell_finale(finale)._asdict(),
    }


@lru_cache(maxsize=len(LANGUAGES))
def _game_summary(games: tuple[FinishedGame, ...], _language: str) -> Json:
    replay = Replay(games[-1].record, earlier=games[:-1])
    owners = dict(zip(replay.colors, replay.names, strict=True))
    nobody = pgettext("owner of a color", "nobody")
    return {
        "color": replay.colors[replay.names.index(games[-1].winner)].letter,
        "cards": [color_card(color) | {"owner": owners.get(color, nobody)} for color in COLORS],
        "closing": closing_line(replay, replay.names),
        "code": games[-1].code,
    }


@lru_cache(maxsize=len(LANGUAGES))
def _help(rules: Rules, _language: str) -> Json:
    marks = _("Under each name are the colors that they pushed. People spare their own!")
    if rules.face_up:
        marks = _("Your balls wear hats. The gnome wears the color of whoever is playing.")
    counts = _("The numbers at the top count the balls that are left.")
    chosen = rules_in_brief(rules)
    return {
        "brief": chosen and _("Rules: {rules}").format(rules=chosen),
        "sections": [*rules_of(rules), (_("On the screen"), f"{counts} {marks}")],
        "cards": [{**card_face(card), "rule": card_rule(card.kind, rules)} for card in SAMPLES],
    }
