"""What can be wrong with a move or a set-up, as data that can be phrased in any language."""

from enum import Enum


class Problem(ValueError):
    """A refusal: `why` names the cause, and `facts` fill in its blanks."""

    def __init__(self, why: Enum, **facts: object) -> None:
        super().__init__(why)
        self.why = why
        self.facts = facts

    def __str__(self) -> str:
        return str(self.why.value).format(**self.facts)


class IllegalMove(Problem):
    """The move cannot be played now."""


class NotAMove(IllegalMove):
    """The text is not a move in any position."""


class MoveFault(Enum):
    """Why a move is refused."""

    UNREADABLE = "{text!r} is not a move"
    GAME_OVER = "the game is over"
    NOT_YOUR_TURN = "it is somebody else's turn"
    NOT_YOUR_SEAT = "that is somebody else's seat"
    NOT_IN_HAND = "{card} is not in the hand"
    OFF_BOARD = "{hole} is not on the board"
    EMPTY = "{hole} is empty"
    WRONG_COLOR = "the ball at {hole} is neither {first} nor {second}"
    NONE_BESIDE = "no {color} ball lies beside {hole}"
    NONE_DIAGONAL = "no {color} ball touches {hole} at a corner"
    NOT_LONELY = "the ball at {hole} is not lonely"
    MUST_PLAY = "a card is playable, so there is no swap"
    NO_BOUNCE = "no ball is being bounced"
    IN_BOUNCE = "the bounce must be finished first"
    NOT_LANDED = "the ball has not landed, so it must be aimed"
    NO_TRIES = "no tries are left"
    OCCUPIED = "{hole} is not empty"
    OUT_OF_REACH = "{hole} is not next to the ball that landed at {at}"


class SetupFault(Enum):
    """Why a game cannot be set up."""

    PLAYERS = "a game needs 2 to 4 players, not {count!r}"
    SIZE = "the board size is 5 or 7, not {size!r}"
    RULE = "the rule {rule} must be True or False"
    SEED_TYPE = "a seed is text or a whole number"
    SEED_EMPTY = "the seed is empty"
    SEED_LONG = "the seed is longer than {limit} characters"
    SEED_UNPRINTABLE = "the seed has a character that cannot be printed"
    BOARD = "the board must be {size} rows of {size} characters from 'RYGB.'"
    COLOR_UNKNOWN = "colors are written R, Y, G and B"
    COLOR_TWICE = "two players have the same color"
    COLOR_COUNT = "{players} players need {players} colors, not {count}"
    COLOR_ABSENT = "a player's color has no ball on the board"
    DECK = "the deck must hold exactly the game's {count} cards"
