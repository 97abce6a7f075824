"""What one game hands on to the next, through the menu."""

from dataclasses import replace

from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.storage.settings import Settings
from manogame.words.pieces import default_players


def next_setup(settings: Settings, last: Place | None) -> Setup:
    """The last people again. After a finished game they move up a seat, as in a rematch."""
    setup = with_score(Setup(settings.players or default_players(), settings.rules), last)
    if last and last.is_over and last.players == setup.players:
        chosen = last.replay().setup
        return replace(setup, colors=chosen.colors if chosen else None).moved_up()
    return setup


def with_score(setup: Setup, last: Place | None) -> Setup:
    """The score lasts while the same people play, in whatever seats."""
    if last is None or set(last.players) != set(setup.players):
        return setup
    wins = dict(zip(last.players, last.score, strict=True))
    return replace(setup, score=tuple(wins[player] for player in setup.players))


def remembering(settings: Settings, place: Place) -> Settings:
    """With these as the last people. The same people keep their rules."""
    last_players = settings.players or default_players()
    if place.players == last_players:
        return settings
    if set(place.players) == set(last_players):
        return replace(settings, players=place.players)
    return settings.seating(place.players)
