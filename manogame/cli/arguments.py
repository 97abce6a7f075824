"""Reading a command line as it was meant, before click reads it as it was typed."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from manogame.bots import LEVELS
from manogame.engine.rules import PLAYER_COUNTS
from manogame.engine.typed import is_showable
from manogame.storage.code import looks_like_code
from manogame.storage.players import BOT_PREFIX, NAME_LIMIT
from manogame.storage.problems import FileProblem
from manogame.storage.saves import open_game
from manogame.words.language import _
from manogame.words.problems import quoted
from manogame.words.program import ESCAPED, unescaped

_LONG_DASHES = "—", "–"  # what phones and word processors make of two hyphens
_LIKE_A_SEED = re.compile(r"(?:[^\W\d]+-[^\W\d]+-)?\d+")


def without_escapes(arguments: list[str]) -> list[str]:
    """Act on `--escaped`, wherever it stands among the options."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    if ESCAPED not in arguments[:end]:
        return arguments
    index = arguments.index(ESCAPED)
    return [unescaped(word) for word in (*arguments[:index], *arguments[index + 1 :])]


class CommandLine:
    """The arguments as a `command` and the `rest`. The menu and an unknown command have None."""

    def __init__(self, program: click.Group, arguments: list[str]) -> None:
        self._commands = program.commands
        self._takes_value = {
            flag: not option.is_flag
            for command in (program, *program.commands.values())
            for option in command.params
            if isinstance(option, click.Option)
            for flag in option.opts
        }
        self.command, self.rest = self._find_command(arguments)

    @property
    def arguments(self) -> list[str]:
        """With the command before its options."""
        return [self.command, *self.rest] if self.command else self.rest

    def check_options(self) -> None:
        """Raise a `UsageError` where click would take a flag for a value or for a player."""
        for index, word in self._without_values(self.rest):
            if word == "--":
                break
            value = "".join(self.rest[index + 1 : index + 2])
            if self._takes_value.get(word) and _flag_of(value) in self._takes_value:
                wrong = _("{flag} needs a value, and {other} is another option.")
                raise click.UsageError(wrong.format(flag=word, other=quoted(value)))
            flag = "--" + _flag_of(word[1:])
            if word.startswith(_LONG_DASHES) and flag in self._takes_value:
                wrong = _('"{text}" has a long dash. Type two hyphens: {flag}')
                raise click.UsageError(wrong.format(text=_flag_of(word), flag=flag))

    def meant(self) -> list[str] | None:
        """For a command line that has failed: the arguments that were probably meant."""
        others = dict(self._without_values(self.rest))
        indexes = [at for at, word in others.items() if not word.startswith("-")]
        words = [self.rest[at] for at in indexes]
        options = [word for at, word in enumerate(self.rest) if at not in indexes]
        flags = {_flag_of(word) for word in others.values() if word.startswith("-")}
        if not words or not flags <= self._takes_value.keys():
            return None
        if self.command is None and words[0].lower() in ("help", "version"):
            about = [word for word in words[1:2] if word in self._commands]
            return [*about, "--help"] if about else [f"--{words[0].lower()}"]
        guess = self._guess(words)
        if guess is None or guess[0] not in self._commands or guess == [self.command, *words]:
            return None
        known = {flag for option in self._commands[guess[0]].params for flag in option.opts}
        return [*guess, *options] if flags <= known - set(guess) else guess

    def _guess(self, words: list[str]) -> list[str] | None:
        match self.command:
            case None if words[0].lower() in self._commands:
                return [words[0].lower(), *words[1:]]
            case None | "play" | "resume" | "replay":
                return _guess_game(self.command, words)
            case "simulate":
                return _guess_series(words)
            case _:
                return None

    def _find_command(self, arguments: list[str]) -> tuple[str | None, list[str]]:
        """Options that come with no command are `play`'s."""
        is_for_play = False
        for index, word in self._without_values(arguments):
            if word in self._commands:
                return word, [*arguments[:index], *arguments[index + 1 :]]
            if word in ("--", "--version") or not word.startswith("-"):
                break
            is_for_play |= _flag_of(word) not in ("--lang", "--help", "-h")
        return "play" if is_for_play else None, arguments

    def _without_values(self, arguments: list[str]) -> Iterator[tuple[int, str]]:
        """Each argument that is not an option's value, with its index."""
        words = enumerate(arguments)
        for index, word in words:
            yield index, word
            if self._takes_value.get(word):
                next(words, None)


def _flag_of(word: str) -> str:
    """`--seed`, also of `--seed=7`."""
    return word.partition("=")[0]


def _guess_series(words: list[str]) -> list[str] | None:
    levels = ",".join(words)
    if levels.isdecimal():
        return ["simulate", "--games", levels]
    if all(level.removeprefix(BOT_PREFIX) in LEVELS for level in levels.split(",")):
        return ["simulate", "--bots", levels]
    return None


def _guess_game(command: str | None, words: list[str]) -> list[str] | None:
    first, text = words[0], " ".join(words)
    if not all(map(is_showable, text)):
        return None
    if link := re.search(r"http://\S+", text, re.IGNORECASE):
        return ["join", link[0]]
    if file := _file_named(text):
        return [command if command in ("resume", "replay") else _command_for(file), file]
    if looks_like_code(text) and (command == "replay" or len(first) > NAME_LIMIT):
        return ["replay", *words]
    if command == "replay" and re.fullmatch(r"[^./\\]+", text) and not os.path.lexists(text):
        return ["replay", "--seed", text]
    if _LIKE_A_SEED.fullmatch(text):
        return ["play", "--seed", text]
    names = text.replace(",", " ").split() if len(words) == 1 else words
    if command in (None, "play") and len(names) in PLAYER_COUNTS:
        return ["play", *names]
    if command in (None, "play") and text.istitle() and len(names) == 1:
        return ["play", first, "bot:normal"]
    return None


def _file_named(text: str) -> str | None:
    """The file that this text names, also if its quotes or its `.json` were left out."""
    for name in text, f"{text}.json":
        with suppress(OSError):
            if Path(name).is_file():
                return name
    return text if text.lower().endswith(".json") and " " not in text else None


def _command_for(file: str) -> str:
    with suppress(FileProblem):
        if open_game(Path(file)).is_finished:
            return "replay"
    return "resume"
