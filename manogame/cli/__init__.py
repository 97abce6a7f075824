"""Arguments in, exit status out."""

import sys
from collections.abc import Sequence

import click

from manogame.cli import commands, streams
from manogame.cli.status import Refusal, Status, last_words
from manogame.engine.problems import Problem
from manogame.storage.problems import FileProblem
from manogame.words.language import _
from manogame.words.problems import explain, strip_controls
from manogame.words.program import command


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command. Whatever goes wrong becomes a line or two on stderr, and a status."""
    streams.prepare()
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except Exception as error:
        return last_words(error)
    finally:
        streams.let_go()
    return status


def _run(arguments: list[str]) -> int:
    try:
        commands.run(arguments)
    except click.exceptions.Exit as end:
        return end.exit_code
    except click.UsageError as error:
        asking = command(*(error.ctx.command_path.split()[1:] if error.ctx else []), "--help")
        advice = _notes(error) or [_("For help: {command}").format(command=asking)]
        streams.complain(strip_controls(error.format_message()), *advice)
        return Status.WRONG_ARGUMENTS
    except Problem as problem:
        streams.complain(explain(problem), *_notes(problem))
        return Status.FAILED if isinstance(problem, FileProblem) else Status.WRONG_ARGUMENTS
    except Refusal as refusal:
        streams.complain(str(refusal))
        return refusal.status
    return Status.DONE


def _notes(error: Exception) -> list[str]:
    return getattr(error, "__notes__", [])
