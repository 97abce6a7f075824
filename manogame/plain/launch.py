"""Plain mode from start to finish: one game after another, and the way out."""

from collections.abc import Callable
from contextlib import suppress

from manogame.evening.place import Place
from manogame.plain.console import Console, Leaving, Quit
from manogame.plain.conversation import Conversation
from manogame.plain.lobby import give_link
from manogame.plain.people import Renaming
from manogame.plain.seating import renamed
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Settings, save_settings
from manogame.words.leaving import farewell, no_game_farewell


def run_plain(opening: Callable[[Console], Place], settings: Settings) -> None:
    """Follow an evening until it ends or is left. Its `opening` may first ask who plays.

    Raises `WrongLine` for a wrong piped line, and a `Problem` if a guest is cut off.
    """
    console = Console()
    place: Place | None = None
    with console.signals.caught():
        try:
            place = opening(console)
            if place.controls and place.is_hosting:
                give_link(place.controls, console)
            while True:
                conversation = Conversation(place, _remember(place, settings, console), console)
                try:
                    if not conversation.follow():
                        break
                    place.move_on()
                    console.say("")
                except Renaming as name:
                    place = renamed(place, str(name), console)
                settings = conversation.settings
            _end_evening(place, console)
        except Quit:
            _end_evening(place, console)
        except (Leaving, KeyboardInterrupt):
            pass
        finally:
            if place:
                place.close()
            console.cover()
            console.say(farewell(place) if place else no_game_farewell())


def _end_evening(place: Place | None, console: Console) -> None:
    """Any other way of leaving only pauses a hosted evening."""
    if place and place.controls and place.is_over:
        with suppress(KeyboardInterrupt), console.signals.interrupting():
            place.controls.end_evening()


def _remember(place: Place, settings: Settings, console: Console) -> Settings:
    """Offer the same players the next time, if all their people sit at this keyboard."""
    is_ours = place.controls and not place.is_hosting and console.has_keyboard
    if is_ours and place.seats and not place.state.stand_ins and place.players != settings.players:
        settings = settings.seating(place.players)
        with suppress(FileProblem):
            save_settings(settings)
    return settings
