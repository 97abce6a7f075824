"""Asking who plays."""

from dataclasses import replace

from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.setup import Setup
from manogame.plain.console import Console
from manogame.storage.players import Player, read_players
from manogame.storage.settings import Settings
from manogame.words import prompts
from manogame.words.pieces import default_players
from manogame.words.problems import explain


def with_players(setup: Setup, settings: Settings, console: Console) -> Setup:
    """A pipe is not asked, and gets two default players. Raises `Leaving`."""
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
