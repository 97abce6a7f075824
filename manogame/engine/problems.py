"""The error that every layer raises, and what can be wrong with a move or a deal."""

from enum import Enum


def N_(message: str) -> str:
    """Mark a message for the catalog. It is translated later, where it is shown."""
    return message


class Verbatim(str):
    """Text that an error's sentence shows in full. Other text in its facts is shortened."""


class Problem(ValueError):
    """An error to tell the user. The value of `why` is its sentence, which `facts` fill in."""

    def __init__(self, why: Enum, **facts: object) -> None:
        super().__init__(why)
        self.why = why
        self.facts = facts

    def __str__(self) -> str:
        return str(self.why.value).format(**self.facts)


class Failure(Problem):
    """A file, connection, terminal or bot has failed. Other problems are mistakes in input."""


class IllegalMove(Problem):
    """The move cannot be played now."""


class NotAMove(IllegalMove):
    """The text is not a move in any position."""


class MoveFault(Enum):
    """Why a move is refused."""

    UNREADABLE = N_('"{text}" is not a move. A move looks like "joker c3" or "swap".')
    GAME_OVER = N_("The game is already over.")
    NOT_YOUR_TURN = N_("It is not your turn.")
    NOT_YOUR_SEAT = N_("That is not your seat.")
    NOT_IN_HAND = N_("That card is not in the hand: {card}.")
    OFF_BOARD = N_("{hole} is not on the board.")
    EMPTY = N_("{hole} is empty.")
    WRONG_COLOR = N_("The ball at {hole} is neither {first} nor {second}.")
    NONE_BESIDE = N_("No {color} ball lies beside {hole}.")
    NONE_DIAGONAL = N_("No {color} ball touches {hole} at a corner.")
    NOT_LONELY = N_("The ball at {hole} is not lonely.")
    MUST_PLAY = N_("You may swap only when neither card can be played.")
    NO_BOUNCE = N_("No ball is being bounced.")
    IN_BOUNCE = N_("Finish the bounce first.")
    NOT_LANDED = N_("The ball has not landed. Aim at an empty hole.")
    NO_TRIES = N_("No tries are left. Push a ball, or stay.")
    OCCUPIED = N_("{hole} has a ball in it. Aim at an empty hole.")
    OUT_OF_REACH = N_("{hole} is not next to the ball that landed at {at}.")
    GUESS = N_("A guess names a rival who is still in the game, or nobody.")


class SetupFault(Enum):
    """Why a game cannot be set up."""

    PLAYERS = N_("A game needs 2 to 4 players, not {count}.")
    SIZE = N_("The board size must be the number 5 or 7, not {size}.")
    RULE = N_('The rule "{rule}" must be true or false.')
    SEED_TYPE = N_("The seed must be words or a whole number.")
    SEED_EMPTY = N_("The seed is empty. Use any word or number.")
    SEED_LONG = N_("The seed is too long. It can have up to {limit} characters.")
    SEED_UNPRINTABLE = N_("The seed has a control or invisible character in it.")
    BOARD = N_("The deal's board must be {size} rows of {size} holes, written with RYGB.")
    COLOR_UNKNOWN = N_("Colors are the letters R, Y, G and B, one for each player.")
    COLOR_TWICE = N_("Two players have the same color. Each needs a different one.")
    COLOR_COUNT = N_("{players} players need {players} colors, not {count}.")
    COLOR_ABSENT = N_("In this deal a player's color has no ball on the board.")
    DECK = N_("The deal's deck must hold exactly the game's {count} cards.")
