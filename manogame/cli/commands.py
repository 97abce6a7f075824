"""The program and its commands. They are built anew on each run, once the language is known."""

import gettext
import os

import click

from manogame.cli import hosting, options, play, printing, replay, streams
from manogame.cli.arguments import CommandLine, without_escapes
from manogame.cli.opening import FrontEnds
from manogame.engine.problems import Problem
from manogame.evening.setup import Setup
from manogame.storage.settings import load_settings
from manogame.words import usage
from manogame.words.language import DOMAIN, LOCALE_FOLDER, _, choose_language, speak
from manogame.words.program import PROGRAM

_MODULES = play, hosting, replay, printing


def run(arguments: list[str]) -> None:
    arguments = without_escapes(arguments)
    settings, problem = load_settings()
    _speak_with_click(choose_language(_language_flag(arguments), settings.language))
    program = build(FrontEnds(settings, problem))
    line = CommandLine(program, arguments)
    line.check_options()
    try:
        with program.make_context(PROGRAM, list(line.arguments)) as context:
            program.invoke(context)
    except (click.UsageError, Problem) as error:
        if not _is_misspelled(error) and (meant := line.meant()):
            error.add_note(usage.did_you_mean(meant))
        raise


def _is_misspelled(error: Exception) -> bool:
    """Whether click has a command to suggest. A capital or a period means no command."""
    if not isinstance(error, click.NoSuchCommand):
        return False
    word = error.command_name
    return bool(error.possibilities) and word.isalpha() and word.islower()


def build(front_ends: FrontEnds) -> click.Group:
    @click.pass_context
    def menu(context: click.Context) -> None:
        if context.invoked_subcommand:
            return
        if streams.can_draw():
            front_ends.draw(None)
        else:
            front_ends.open(Setup(()), plain=True)

    return click.Group(
        PROGRAM,
        [command for module in _MODULES for command in module.commands(front_ends)],
        invoke_without_command=True,
        subcommand_metavar=f"[{_(usage.COMMAND)}]",
        options_metavar=f"[{_(usage.ANY_OPTIONS)}]",
        params=[options.language(), options.answer("version", _version), options.help_flag()],
        add_help_option=False,
        callback=menu,
        help=_(usage.ABOUT),
    )


def _version(context: click.Context) -> str:
    from importlib.metadata import version

    return f"{PROGRAM} {version(PROGRAM)}"


def _language_flag(arguments: list[str]) -> str | None:
    """The value of `--lang`, wherever it stands. Mistakes are left for the real parser."""
    scout = click.Command(None, params=[click.Option(["--lang"])], add_help_option=False)
    context = scout.make_context(
        None, list(arguments), resilient_parsing=True, ignore_unknown_options=True
    )
    return context.params.get("lang")


def _speak_with_click(language: str) -> None:
    """click translates through gettext's global domain, which only the environment can steer."""
    speak(language)
    gettext.bindtextdomain(gettext.textdomain(DOMAIN), LOCALE_FOLDER)
    os.environ["LANGUAGE"] = language
