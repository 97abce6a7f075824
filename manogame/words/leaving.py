"""What is said of saving and leaving, and the commands that bring a game back."""

import os
from pathlib import Path

from manogame.engine.rules import Rules
from manogame.evening.autosave import Saving
from manogame.evening.client import Client
from manogame.evening.setup import Setup
from manogame.storage.code import encode_code
from manogame.storage.players import BOT_PREFIX
from manogame.words.language import _
from manogame.words.problems import explain
from manogame.words.program import command
from manogame.words.rulebook import switch_flag, switches_on


def deal_command(setup: Setup) -> str:
    """The command line that deals this game again."""
    players = [BOT_PREFIX + player.bot if player.bot else player.name for player in setup.players]
    seed = str(setup.seed)
    options = [f"--seed={seed}"] if seed.startswith("-") else ["--seed", seed]
    if setup.rules.size != Rules().size:
        options += ["--size", str(setup.rules.size)]
    options += map(switch_flag, switches_on(setup.rules))
    if setup.colors:
        options += ["--colors", setup.colors]
    looks_like_option = any(player.startswith("-") for player in players)
    arguments = [*options, "--", *players] if looks_like_option else [*players, *options]
    return command("play", *arguments)


def deal_again(setup: Setup) -> str:
    return _("The same deal again: {command}").format(command=deal_command(setup))


def save_warning(saving: Saving) -> str | None:
    """What the table should know about its saved game, if anything."""
    if saving.problem:
        return _("Not saved! {cause}").format(cause=explain(saving.problem.cause))
    return explain(saving.warning) if saving.warning else None


def send_game(code: str) -> str:
    return _("The whole game, to send to a friend: {command}").format(
        command=command("replay", code)
    )


def farewell(client: Client) -> str:
    """For whoever leaves: a finished game's code, and a line on how to carry on."""
    saving, evening = client.saving, client.evening
    is_table_closed = client.host and evening and not evening.link
    if saving.problem:
        line = _("The latest moves are not saved. {cause}").format(cause=explain(saving.problem))
    elif client.me and client.own_seats and not (client.is_over or client.problem):
        again = command("join", client.link)
        return _("Your seat is kept. To come back: {command}").format(command=again)
    elif saving.path is None:
        return no_game_farewell()
    elif evening and not is_table_closed:
        resume = command("resume", _as_argument(saving.path))
        line = _("The game is saved. To carry on: {command}").format(command=resume)
    else:
        watch = command("replay", _as_argument(saving.path))
        line = _("To watch the game again: {command}").format(command=watch)
    code = send_game(encode_code(client.record)) if client.record else None
    warning = explain(saving.warning) if saving.warning else None
    return "\n".join(filter(None, [code, warning, line]))


def farewell_after_app(client: Client) -> str:
    """With the command for the same deal too, which plain mode has printed by then."""
    setup = Setup.of(client.record) if client.record else None
    return f"{deal_again(setup)}\n{farewell(client)}" if setup else farewell(client)


def _as_argument(path: Path) -> str:
    """A file's name must not be taken for an option."""
    return f".{os.sep}{path}" if str(path).startswith("-") else str(path)


def no_game_farewell() -> str:
    return _("Goodbye! To play again: {command}").format(command=command())


def nothing_saved(finished: bool) -> str:
    if finished:
        return _("There is no finished game to replay. To watch one: {command}").format(
            command=command("replay", "--seed", "42")
        )
    return _("There is no unfinished game to resume. To start one: {command}").format(
        command=command("play")
    )
