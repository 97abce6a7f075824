"""A sentence for everything that the lower layers refuse."""

from enum import Enum
from pathlib import Path

from manogame.engine.board import Color
from manogame.engine.cards import Card
from manogame.engine.problems import MoveFault, Problem, SetupFault
from manogame.engine.typed import is_showable
from manogame.storage.code import CodeFault
from manogame.storage.problems import FileAction, FileFault, PlayerFault
from manogame.words.language import N_, _
from manogame.words.pieces import card_name, color_name
from manogame.words.program import command

_QUOTE_LIMIT = 40

SENTENCES: dict[Enum, str] = {
    MoveFault.UNREADABLE: N_('"{text}" is not a move. A move looks like "joker c3" or "swap".'),
    MoveFault.GAME_OVER: N_("The game is already over."),
    MoveFault.NOT_YOUR_TURN: N_("It is not your turn."),
    MoveFault.NOT_YOUR_SEAT: N_("That is not your seat."),
    MoveFault.NOT_IN_HAND: N_("That card is not in the hand: {card}."),
    MoveFault.OFF_BOARD: N_("{hole} is not on the board."),
    MoveFault.EMPTY: N_("{hole} is empty."),
    MoveFault.WRONG_COLOR: N_("The ball at {hole} is neither {first} nor {second}."),
    MoveFault.NONE_BESIDE: N_("No {color} ball lies beside {hole}."),
    MoveFault.NONE_DIAGONAL: N_("No {color} ball touches {hole} at a corner."),
    MoveFault.NOT_LONELY: N_("The ball at {hole} is not lonely."),
    MoveFault.MUST_PLAY: N_("You may swap only when neither card can be played."),
    MoveFault.NO_BOUNCE: N_("No ball is being bounced."),
    MoveFault.IN_BOUNCE: N_("Finish the bounce first."),
    MoveFault.NOT_LANDED: N_("The ball has not landed. Aim at an empty hole."),
    MoveFault.NO_TRIES: N_("No tries are left. Push a ball, or stay."),
    MoveFault.OCCUPIED: N_("{hole} has a ball in it. Aim at an empty hole."),
    MoveFault.OUT_OF_REACH: N_("{hole} is not next to the ball that landed at {at}."),
    SetupFault.PLAYERS: N_("A game needs 2 to 4 players, not {count}."),
    SetupFault.SIZE: N_("The board size must be the number 5 or 7, not {size}."),
    SetupFault.RULE: N_('The rule "{rule}" must be true or false.'),
    SetupFault.SEED_TYPE: N_("The seed must be words or a whole number."),
    SetupFault.SEED_EMPTY: N_("The seed is empty. Use any word or number."),
    SetupFault.SEED_LONG: N_("The seed is too long. It can have up to {limit} characters."),
    SetupFault.SEED_UNPRINTABLE: N_("The seed has a control or invisible character in it."),
    SetupFault.BOARD: N_(
        "The deal's board must be {size} rows of {size} holes, written with RYGB."
    ),
    SetupFault.COLOR_UNKNOWN: N_("Colors are the letters R, Y, G and B, one for each player."),
    SetupFault.COLOR_TWICE: N_("Two players have the same color. Each needs a different one."),
    SetupFault.COLOR_COUNT: N_("{players} players need {players} colors, not {count}."),
    SetupFault.COLOR_ABSENT: N_("In this deal a player's color has no ball on the board."),
    SetupFault.DECK: N_("The deal's deck must hold exactly the game's {count} cards."),
    PlayerFault.EMPTY: N_("A name is empty. Every player needs one."),
    PlayerFault.LONG: N_("A name is too long. It can have up to {limit} characters."),
    PlayerFault.UNPRINTABLE: N_("A name has a control or invisible character in it."),
    PlayerFault.TWICE: N_('Two players have the same name, "{name}". Change one of them.'),
    PlayerFault.LEVEL: N_('"{level}" is not a level. The levels are easy, normal and hard.'),
    PlayerFault.NAME_TAKEN: N_('The name "{name}" is taken. Choose another.'),
    PlayerFault.UNKNOWN: N_('Nobody here is called "{name}".'),
    PlayerFault.NO_SEAT: N_("All four seats are taken. Let someone rest first."),
    PlayerFault.TOO_MANY: N_("An evening holds {limit} people, and this one is full."),
    PlayerFault.IN_GAME: N_("That has to wait until this game is over."),
    CodeFault.FOREIGN: N_('That is not a game code. A code begins with "mano1".'),
    CodeFault.DAMAGED: N_("The code is cut short or mistyped. Copy all of it again."),
    CodeFault.NEWER: N_("The code is of a newer version, {version}. Upgrade manogame to open it."),
    CodeFault.TOO_LONG: N_("The code is too long: it holds more than a saved game can."),
    FileAction.OPENING: N_("Cannot open {path}: {cause}"),
    FileAction.LISTING: N_("Cannot read the saved games in {path}: {cause}"),
    FileAction.SAVING: N_("Cannot save {path}: {cause}"),
    FileFault.MISSING: N_("There is no such file. Check its name."),
    FileFault.FOLDER: N_("It is a folder, not a file."),
    FileFault.SPECIAL: N_("It is a pipe or a device, not a file."),
    FileFault.FORBIDDEN: N_("Permission is denied, or it is read-only."),
    FileFault.DISK_FULL: N_("The disk is full."),
    FileFault.NO_FOLDER: N_("Its folder does not exist."),
    FileFault.SYSTEM: N_("The system says: {detail}."),
    FileFault.EXISTS: N_(
        'It already exists. Choose another name, or carry on with "{resume}" and this file.'
    ),
    FileFault.CHANGED: N_("Another program has changed it."),
    FileFault.EMPTY: N_("The file is empty."),
    FileFault.TOO_BIG: N_("It is too large: the limit is 1 MB."),
    FileFault.TOO_DEEP: N_("Its JSON is nested too deep."),
    FileFault.ENCODING: N_("It is not JSON text in UTF-8 or UTF-16."),
    FileFault.CUT_SHORT: N_("The file is cut short. Try a fresh copy."),
    FileFault.NOT_JSON: N_("It is not valid JSON, from line {line} on."),
    FileFault.FOREIGN: N_("It is JSON, but not a manogame file."),
    FileFault.NEWER: N_("It is in a newer format, version {version}. Upgrade manogame to open it."),
    FileFault.KEY_MISSING: N_('The key "{key}" is missing.'),
    FileFault.WRONG_TYPE: N_('The key "{key}" has the wrong type of value.'),
    FileFault.UNKNOWN_KEY: N_('"{key}" is unknown. Upgrade manogame, in case it is new.'),
    FileFault.MOVE: N_('Move {number}, "{text}", is illegal. {cause}'),
}


def explain(problem: Problem) -> str:
    """The cause in the player's language, on one line and safe to print."""
    if problem.why not in SENTENCES:  # the layers above this one phrase their own
        return str(problem)
    facts = {name: _phrase(fact) for name, fact in problem.facts.items()}
    if problem.why is FileFault.EXISTS:
        facts["resume"] = command("resume")
    return _(SENTENCES[problem.why]).format(**facts)


def default_settings(problem: Problem) -> str:
    return _("Default settings are in use. {cause}").format(cause=explain(problem))


def harmless(text: str) -> str:
    """Text from outside, with a question mark for whatever could act on a terminal."""
    return "".join(character if is_showable(character) else "?" for character in text)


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
