"""What is said of saving and leaving, and the commands that bring a game back.

Shells disagree about quoting, so no printed command holds text that another person chose.
"""

import re
import shlex
from pathlib import Path

from manogame.engine.rules import Rules
from manogame.evening.autosave import Saving
from manogame.evening.client import Client
from manogame.evening.setup import Setup
from manogame.storage.code import encode_code
from manogame.words.language import N_, _
from manogame.words.problems import explain, strip_controls
from manogame.words.rulebook import switch_flag, switches_on

_GOODBYE = N_("Goodbye! To play again: manogame")
_NEEDS_NO_QUOTING = re.compile("[a-z0-9][a-z0-9_.-]*")


def _command(*arguments: str) -> str:
    return strip_controls(shlex.join(["manogame", *arguments]))


def deal_again(setup: Setup) -> str:
    """How to deal this game again. A seed that would need quoting is told on a line of its own."""
    rules, seed = setup.rules, str(setup.seed)
    flags = [] if rules.size == Rules().size else ["--size", str(rules.size)]
    flags += map(switch_flag, switches_on(rules))
    flags += ["--colors", setup.colors] if setup.colors else []
    if _NEEDS_NO_QUOTING.fullmatch(seed):
        line = _("The same deal again, for {count} players: {command}")
        flags += ["--seed", seed]
    else:
        line = _("The seed of this deal: {seed}") + "\n"
        line += _("For the same deal with {count} players, add it in quotes to: {command}")
        flags += ["--seed"]
    return line.format(seed=seed, count=len(setup.players), command=_command("play", *flags))


def save_warning(saving: Saving) -> str | None:
    """What the table should know about its saved game, if anything."""
    if saving.problem:
        return _("Not saved! {cause}").format(cause=explain(saving.problem.cause))
    return explain(saving.warning) if saving.warning else None


def send_game(code: str) -> str:
    return _("The whole game, to send to a friend: manogame replay {code}").format(code=code)


def farewell(client: Client) -> str:
    """What is printed on leaving: a finished game's code, and a line on how to carry on."""
    saving, evening = client.saving, client.evening
    is_table_closed = client.host and evening and not evening.link
    if saving.problem:
        line = _("The latest moves are not saved. {cause}").format(cause=explain(saving.problem))
    elif client.me and client.own_seats and not (client.is_over or client.problem):
        again = _command("join", client.link)
        return _("Your seat is kept. To come back: {command}").format(command=again)
    elif saving.path is None:
        return _(_GOODBYE)
    elif evening and not is_table_closed:
        resume = _command("resume", _as_argument(saving.path))
        line = _("The game is saved. To carry on: {command}").format(command=resume)
    else:
        watch = _command("replay", _as_argument(saving.path))
        line = _("To watch the game again: {command}").format(command=watch)
    code = send_game(encode_code(client.record)) if client.record else None
    warning = explain(saving.warning) if saving.warning else None
    return "\n".join(filter(None, [code, warning, line]))


def farewell_after_app(client: Client | None) -> str:
    """The farewell, after a line on how to deal a finished game again."""
    if client is None:
        return _(_GOODBYE)
    setup = Setup.of(client.record) if client.record else None
    return f"{deal_again(setup)}\n{farewell(client)}" if setup else farewell(client)


def _as_argument(path: Path) -> str:
    """A path that is not taken for an option. Forward slashes need no quotes on Windows."""
    return ("./" if str(path).startswith("-") else "") + path.as_posix()


def nothing_saved(finished: bool) -> str:
    if finished:
        return _("There is no finished game to replay. To watch one: manogame replay --seed 42")
    return _("There is no unfinished game to resume. To start one: manogame play")
