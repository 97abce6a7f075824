"""Why a game cannot be joined, and why a guest is turned away."""

from enum import Enum

from manogame.engine.problems import Problem
from manogame.words.language import N_


class NetFault(Enum):
    """Each value is a sentence. The name, in small letters, is the `cause` of a refusal."""

    # Joining
    NOT_A_LINK = N_("That is not a game's link. A link looks like {example}")
    NO_HOST = N_(
        "No game answers at {address}. Is it still open, and are you on the same network? "
        "A firewall may be in the way."
    )
    WRONG_LINK = N_("There is no game at this link. Check its last ten characters.")
    NEW_TABLE = N_("That table is closed, and a new one is open. Ask the host for the new link.")
    GARBLED = N_("The host sent something that makes no sense. Do you both have the same version?")
    REFUSED = "{sentence}"

    # What a host tells a guest
    PROTOCOL = N_("You and the host have different versions of manogame. Upgrade the older one.")
    FULL = N_("The table is full. You can still watch.")
    BEGUN = N_("The game has already begun. You can still watch.")
    NOT_A_GUEST = N_("{name} is a gnome, or plays at the host's keyboard. Choose another name.")
    ALREADY_ASKED = N_("Someone else is asking to be {name}. Try again in a moment.")
    UNKNOWN_KEY = N_("Your seat is no longer kept for you.")
    NOBODY_TO_ASK = N_("{name} already has a seat. Come back on the device that you joined with.")
    NOT_ALLOWED = N_("The host did not give you this seat.")
    REMOVED = N_("The host has taken you off the table.")
    CROWDED = N_("Too many people are watching already.")
    LATE = N_("The game has moved on, so that move was not played.")
    WATCHING = N_("You are only watching.")
    NOT_BEGUN = N_("The game has not begun yet.")
    CLOSED = N_("The host has closed the table.")
    PAUSED = N_("The host has paused the game. Stay here, and you will be back when it goes on.")
    REPLACED = N_("Your seat is now played from another device. Join again to take it back.")

    # Why a connection is closed
    UNREADABLE = N_("The host could not read a message.")
    TOO_BIG = N_("A message was too large.")
    TOO_FAST = N_("Too many messages came at once.")
    NO_HELLO = N_("The connection did not begin with a hello in time.")


class NetProblem(Problem):
    """A game cannot be hosted or joined, or a guest is turned away."""
