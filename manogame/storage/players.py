"""Who sits at the table, and the limits on their names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from unicodedata import normalize

from manogame.bots import LEVELS
from manogame.engine.problems import Problem, SetupFault
from manogame.engine.rules import PLAYER_COUNTS
from manogame.storage.problems import PlayerFault

NAME_LIMIT = 16
BOT_PREFIX = "bot:"
GNOME_NAMES = ("Pip", "Moha", "Bogi", "Tobi")


@dataclass(frozen=True, slots=True)
class Player:
    """A person, or with a level in `bot` a computer player."""

    name: str
    bot: str | None = None


def seated(players: Iterable[Player]) -> tuple[Player, ...]:
    """The players with their names trimmed. Raises a `Problem` unless they make a table."""
    table = tuple(Player(read_name(player.name), player.bot) for player in players)
    if len(table) not in PLAYER_COUNTS:
        raise Problem(SetupFault.PLAYERS, count=len(table))
    for seat, player in enumerate(table):
        if player.bot is not None and player.bot not in LEVELS:
            raise Problem(PlayerFault.LEVEL, level=player.bot)
        if _is_taken(player.name, [other.name for other in table[:seat]]):
            raise Problem(PlayerFault.TWICE, name=player.name)
    return table


def read_name(typed: str) -> str:
    name = normalize("NFC", typed.strip(" "))
    if not name:
        raise Problem(PlayerFault.EMPTY)
    if len(name) > NAME_LIMIT:
        raise Problem(PlayerFault.LONG, limit=NAME_LIMIT)
    if not name.isprintable():
        raise Problem(PlayerFault.UNPRINTABLE)
    return name


def read_players(entries: Sequence[str]) -> tuple[Player, ...]:
    """A table from typed entries, each a name or `bot:LEVEL`."""
    players: list[Player] = []
    for entry in entries:
        tidy = entry.strip(" ").lower()
        if tidy.startswith(BOT_PREFIX):
            name = gnome_name([*entries, *(player.name for player in players)])
            players.append(Player(name, tidy.removeprefix(BOT_PREFIX)))
        else:
            players.append(Player(entry))
    return seated(players)


def gnome_name(taken: Sequence[str]) -> str:
    """A name for a computer player. There are enough to leave one free at any legal table."""
    return next((name for name in GNOME_NAMES if not _is_taken(name, taken)), GNOME_NAMES[0])


def _is_taken(name: str, taken: Sequence[str]) -> bool:
    return name.casefold() in (other.strip().casefold() for other in taken)
