"""Plain mode from start to finish: who plays, the game, and the way out."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS
from manogame.match.local import LocalPlace
from manogame.match.place import Place
from manogame.match.running import Match
from manogame.match.setup import Setup
from manogame.plain.console import Console, Leaving
from manogame.plain.conversation import Conversation, Interlude
from manogame.plain.signals import Suspended, leaving_on_signals, undisturbed
from manogame.storage.players import Player, read_players
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Settings, save_settings
from manogame.words import prompts
from manogame.words.leaving import farewell, no_game_farewell
from manogame.words.pieces import default_players
from manogame.words.problems import explain

Opening = Place | Setup | Callable[[Console], Place]  # the last is a lobby


def run_plain(
    opening: Opening, settings: Settings, save: Path | None = None, interlude: Interlude = None
) -> None:
    """Play until the last game ends or is left. A `Setup` still lacks its players.

    Raises `WrongLine` for a piped line that cannot be used.
    """
    console = Console()
    place = opening if isinstance(opening, Place) else None
    with suppress(Leaving, KeyboardInterrupt, Suspended), leaving_on_signals():
        try:
            if isinstance(opening, Setup):
                place = LocalPlace(Match.start(_with_players(opening, settings, console), save))
            elif callable(opening):
                place = opening(console)
            assert place is not None
            if console.has_keyboard:
                _remember_players(place, settings)
            while successor := Conversation(place, settings, console, interlude).play():
                place.rescue()
                place = successor
                console.say("")
        except (Leaving, KeyboardInterrupt):
            if place is None:
                console.say(no_game_farewell())
        finally:
            with undisturbed():
                if place:
                    place.rescue()
                console.cover()
            if place:
                console.say(farewell(place))


def _remember_players(place: Place, settings: Settings) -> None:
    """Offer the same players the next time, if all their people sit at this keyboard."""
    people = sum(not player.bot for player in place.players)
    if 0 < people == len(place.seats) and place.players != settings.players:
        with suppress(FileProblem):
            save_settings(settings.seating(place.players))


def _with_players(setup: Setup, settings: Settings, console: Console) -> Setup:
    if not console.has_keyboard:
        return replace(setup, players=default_players())
    usual = settings.players or default_players()
    console.say(*prompts.who_plays(usual))
    while True:
        try:
            seated = replace(setup, players=_ask_players(usual, console))
            seated.record()
        except Problem as problem:
            console.say(explain(problem))
        else:
            return seated


def _ask_players(usual: tuple[Player, ...], console: Console) -> tuple[Player, ...]:
    entries: list[str] = []
    while len(entries) < max(PLAYER_COUNTS):
        is_enough = len(entries) in PLAYER_COUNTS
        entry = console.ask(prompts.name_prompt(len(entries), is_enough))
        if entry.lower() == "help":
            console.say(*prompts.who_plays(usual))
        elif entry:
            try:
                # A gnome fills the table, so that even the first name is checked at once.
                read_players([*entries, entry] if entries else [entry, "bot:easy"])
            except Problem as problem:
                console.say(explain(problem))
            else:
                entries.append(entry)
        elif is_enough or not entries:
            break
    return read_players(entries) if entries else usual
