"""A sentence for everything that the lower layers refuse."""

from enum import Enum
from pathlib import Path

from manogame.engine.board import Color
from manogame.engine.cards import Card
from manogame.engine.problems import Flaw, Foul, Problem
from manogame.storage.problems import Damage, Misnomer, Trouble
from manogame.words.language import N_, _
from manogame.words.pieces import card_name, color_name

_QUOTE_LIMIT = 40

SENTENCES: dict[Enum, str] = {
    Foul.UNREADABLE: N_('"{text}" is not a move. A move looks like "joker c3" or "swap".'),
    Foul.GAME_OVER: N_("The game is already over."),
    Foul.NOT_IN_HAND: N_("That card is not in the hand: {card}."),
    Foul.OFF_BOARD: N_("{hole} is not on the board."),
    Foul.EMPTY: N_("{hole} is empty."),
    Foul.WRONG_COLOR: N_("The ball at {hole} is neither {first} nor {second}."),
    Foul.NONE_BESIDE: N_("No {color} ball lies beside {hole}."),
    Foul.NONE_DIAGONAL: N_("No {color} ball touches {hole} at a corner."),
    Foul.NOT_LONELY: N_("The ball at {hole} is not lonely."),
    Foul.MUST_PLAY: N_("You may swap only when neither card can be played."),
    Foul.NO_BOUNCE: N_("No ball is being bounced."),
    Foul.IN_BOUNCE: N_("Finish the bounce first."),
    Foul.NOT_LANDED: N_("The ball has not landed. Aim at an empty hole."),
    Foul.NO_TRIES: N_("No tries are left. Push a ball, or stay."),
    Foul.OCCUPIED: N_("{hole} has a ball in it. Aim at an empty hole."),
    Foul.OUT_OF_REACH: N_("{hole} is not next to the ball that landed at {at}."),
    Flaw.PLAYERS: N_("A game needs 2 to 4 players, not {count}."),
    Flaw.SIZE: N_("The board size must be the number 5 or 7, not {size}."),
    Flaw.RULE: N_('The rule "{rule}" must be true or false.'),
    Flaw.SEED_TYPE: N_("The seed must be words or a whole number."),
    Flaw.SEED_EMPTY: N_("The seed is empty. Use any word or number."),
    Flaw.SEED_LONG: N_("The seed is too long. It can have up to {limit} characters."),
    Flaw.SEED_UNPRINTABLE: N_("The seed has a control or invisible character in it."),
    Flaw.BOARD: N_("The deal's board must be {size} rows of {size} holes, written with RYGB."),
    Flaw.COLOR_UNKNOWN: N_("Colors are the letters R, Y, G and B, one for each player."),
    Flaw.COLOR_TWICE: N_("Two players have the same color. Each needs a different one."),
    Flaw.COLOR_COUNT: N_("{players} players need {players} colors, not {count}."),
    Flaw.COLOR_ABSENT: N_("In this deal a player's color has no ball on the board."),
    Flaw.DECK: N_("The deal's deck must hold exactly the game's {count} cards."),
    Misnomer.EMPTY: N_("A name is empty. Every player needs one."),
    Misnomer.LONG: N_("A name is too long. It can have up to {limit} characters."),
    Misnomer.UNPRINTABLE: N_("A name has a control or invisible character in it."),
    Misnomer.TWICE: N_('Two players have the same name, "{name}". Change one of them.'),
    Misnomer.LEVEL: N_('"{level}" is not a level. The levels are easy, normal and hard.'),
    Trouble.OPENING: N_("Cannot open {path}: {cause}"),
    Trouble.SAVING: N_("Cannot save {path}: {cause}"),
    Damage.MISSING: N_("There is no such file. Check its name."),
    Damage.FOLDER: N_("It is a folder, not a file."),
    Damage.SPECIAL: N_("It is a pipe or a device, not a file."),
    Damage.FORBIDDEN: N_("Permission is denied, or it is read-only."),
    Damage.DISK_FULL: N_("The disk is full."),
    Damage.NO_FOLDER: N_("Its folder does not exist."),
    Damage.SYSTEM: N_("The system says: {detail}."),
    Damage.EXISTS: N_(
        'It already exists. Choose another name, or carry on with "manogame resume" and this file.'
    ),
    Damage.CHANGED: N_("Another program has changed it."),
    Damage.EMPTY: N_("The file is empty."),
    Damage.TOO_BIG: N_("It is too large: the limit is 1 MB."),
    Damage.TOO_DEEP: N_("Its JSON is nested too deep."),
    Damage.ENCODING: N_("It is not JSON text in UTF-8 or UTF-16."),
    Damage.CUT_SHORT: N_("The file is cut short. Try a fresh copy."),
    Damage.NOT_JSON: N_("It is not valid JSON, from line {line} on."),
    Damage.FOREIGN: N_("It is JSON, but not a manogame file."),
    Damage.NEWER: N_("It is in a newer format, version {version}. Upgrade manogame to open it."),
    Damage.KEY_MISSING: N_('The key "{key}" is missing.'),
    Damage.WRONG_TYPE: N_('The key "{key}" has the wrong type of value.'),
    Damage.UNKNOWN_KEY: N_('"{key}" is unknown. Upgrade manogame, in case it is new.'),
    Damage.MOVE: N_('Move {number}, "{text}", is illegal. {cause}'),
}


def explain(problem: Problem) -> str:
    """The cause in the player's language, on one line and safe to print."""
    facts = {name: _phrase(fact) for name, fact in problem.facts.items()}
    return _(SENTENCES[problem.why]).format(**facts)


def harmless(text: str) -> str:
    """Text from outside, with a question mark for whatever could act on a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)


def quoted(text: str) -> str:
    """Text from outside, harmless and short enough to repeat in a message."""
    return harmless(text if len(text) <= _QUOTE_LIMIT else text[:_QUOTE_LIMIT] + "...")


def _phrase(fact: object) -> str:
    match fact:
        case Problem():
            return explain(fact)
        case Color():
            return color_name(fact)
        case Card():
            return card_name(fact)
        case Path():
            return harmless(str(fact))
        case _:
            return quoted(str(fact))
