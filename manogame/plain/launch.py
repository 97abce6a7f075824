"""Plain mode from start to finish: a game, its rematches, and the way out."""

from collections.abc import Callable
from contextlib import suppress

from manogame.evening.place import Place
from manogame.plain.console import Console, Leaving
from manogame.plain.conversation import Conversation
from manogame.plain.signals import Suspended, leaving_on_signals, undisturbed
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Settings, save_settings
from manogame.words.leaving import farewell, no_game_farewell

Opening = Callable[[Console], Place]  # it may first ask who plays, or wait in a lobby


def run_plain(opening: Opening, settings: Settings) -> None:
    """Play until the last game ends or is left. Raises `WrongLine` for a wrong piped line."""
    console = Console()
    place: Place | None = None
    with suppress(Leaving, KeyboardInterrupt, Suspended), leaving_on_signals():
        try:
            place = opening(console)
            if console.has_keyboard:
                settings = _remember_players(place, settings)
            while True:
                conversation = Conversation(place, settings, console)
                conversation.play()
                if not place.has_next_game:
                    break
                place.move_on()
                settings = conversation.settings
                console.say("")
            if place.controls:
                place.controls.end_evening()
        except (Leaving, KeyboardInterrupt):
            if place is None:
                console.say(no_game_farewell())
        finally:
            with undisturbed():
                if place:
                    place.close()
                console.cover()
            if place:
                console.say(farewell(place))


def _remember_players(place: Place, settings: Settings) -> Settings:
    """Offer the same players the next time, if all their people sit at this keyboard."""
    people = sum(not player.bot for player in place.players)
    if 0 < people == len(place.seats) and place.players != settings.players:
        settings = settings.seating(place.players)
        with suppress(FileProblem):
            save_settings(settings)
    return settings
