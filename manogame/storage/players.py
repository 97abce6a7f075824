"""The players of a game, and the limits on their names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import chain, count
from unicodedata import category, normalize

from manogame.bots import LEVELS
from manogame.engine.problems import N_, Problem, SetupFault
from manogame.engine.rules import PLAYER_COUNTS
from manogame.engine.typed import LONGEST_SPELLING, half_width, is_showable, is_visible, tidy

NAME_LIMIT = 16
BOT_PREFIX = "bot:"
GNOME_NAMES = ("Pip", "Moha", "Bogi", "Tobi", "Makk", "Mimi")


class PlayerFault(Enum):
    """Why a player cannot take a seat."""

    EMPTY = N_("A name is empty. Every player needs one.")
    LONG = N_("A name is too long. It can have up to {limit} characters.")
    UNPRINTABLE = N_("A name has a control or invisible character in it.")
    INVISIBLE = N_("A name is invisible. It needs a letter, a digit or a sign.")
    TWICE = N_('Two players have the same name, "{name}". Change one of them.')
    LEVEL = N_('"{level}" is not a level. The levels are easy, normal and hard.')
    NAME_TAKEN = N_('The name "{name}" is taken. Choose another.')
    UNKNOWN = N_('Nobody here is called "{name}".')
    TOO_MANY = N_("An evening holds {limit} people, and this one is full.")
    IN_GAME = N_("That has to wait until this game is over.")


@dataclass(frozen=True, slots=True)
class Player:
    """A person, or with a level in `bot` a computer player."""

    name: str
    bot: str | None = None


def seated(players: Iterable[Player]) -> tuple[Player, ...]:
    """The players with their names tidied. Raises a `Problem` unless they can play together."""
    given = tuple(players)
    _check_count(len(given))
    table = tuple(map(read_stored_player, given))
    for seat, player in enumerate(table):
        if player.name.casefold() in (other.name.casefold() for other in table[:seat]):
            raise Problem(PlayerFault.TWICE, name=player.name)
    return table


def read_stored_player(player: Player) -> Player:
    """A stored player, with their name tidied. Raises a `Problem` for a wrong name or level."""
    name = read_stored_name(player.name)
    if player.bot is not None and player.bot not in LEVELS:
        raise Problem(PlayerFault.LEVEL, level=player.bot)
    return Player(name, player.bot)


def normalized_name(name: str) -> str:
    """The form in which names are compared, which ignores case, width, spacing and joiners."""
    visible = (it for it in normalize("NFKC", name) if category(it) != "Cf")
    return " ".join("".join(visible).casefold().split())


def read_name(typed: str) -> str:
    """A newly typed or pasted name, tidied. Raises a `Problem`."""
    name = read_stored_name(typed)
    if not any(map(is_visible, name)):
        raise Problem(PlayerFault.INVISIBLE)
    return name


def read_stored_name(text: str) -> str:
    """A name from a file, a code or a host, tidied. It may be invisible. Raises a `Problem`."""
    name = tidy(text)
    if len(name) <= NAME_LIMIT * LONGEST_SPELLING:  # normalizing many accents takes very long
        name = normalize("NFC", name)
    if not name:
        raise Problem(PlayerFault.EMPTY)
    if len(name) > NAME_LIMIT:
        raise Problem(PlayerFault.LONG, limit=NAME_LIMIT)
    if not all(map(is_showable, name)):
        raise Problem(PlayerFault.UNPRINTABLE)
    return name


def read_players(entries: Sequence[str]) -> tuple[Player, ...]:
    """The players for typed entries, each a name or `bot:LEVEL`. Raises a `Problem`."""
    _check_count(len(entries))  # naming thousands of gnomes would take long
    players: list[Player] = []
    for entry in entries:
        word = half_width(tidy(entry)).lower()
        if word.startswith(BOT_PREFIX):
            name = gnome_name([*entries, *(player.name for player in players)])
            players.append(Player(name, word.removeprefix(BOT_PREFIX)))
        else:
            players.append(Player(read_name(entry)))
    return seated(players)


def gnome_name(taken: Sequence[str]) -> str:
    """A name for a computer player that is not taken."""
    numbered = (f"{GNOME_NAMES[0]} {number}" for number in count(2))
    known = set(map(normalized_name, taken))
    return next(name for name in chain(GNOME_NAMES, numbered) if normalized_name(name) not in known)


def _check_count(players: int) -> None:
    if players not in PLAYER_COUNTS:
        raise Problem(SetupFault.PLAYERS, count=players)
