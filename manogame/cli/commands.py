"""The program and its commands. They are built anew on each run, once the language is known."""

import gettext
import os

import click

from manogame.cli import options, play, printing, replay, streams
from manogame.cli.opening import FrontEnds
from manogame.match.setup import Setup
from manogame.storage.settings import load_settings
from manogame.words import usage
from manogame.words.language import DOMAIN, LOCALE_FOLDER, _, choose_language, speak
from manogame.words.program import PROGRAM

_MODULES = play, replay, printing


def run(arguments: list[str]) -> None:
    settings, problem = load_settings()
    _speak_with_click(choose_language(_language_flag(arguments), settings.language))
    program = build(FrontEnds(settings, problem))
    with program.make_context(PROGRAM, _command_first(program, arguments)) as context:
        program.invoke(context)


def build(front_ends: FrontEnds) -> click.Group:
    @click.pass_context
    def menu(context: click.Context) -> None:
        if context.invoked_subcommand:
            return
        if streams.can_draw():
            front_ends.draw(None)
        else:
            front_ends.play_plain(Setup(()))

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


def _command_first(program: click.Group, arguments: list[str]) -> list[str]:
    """Put the command before its options. Options that come with no command are `play`'s."""
    with_value = {
        flag
        for command in program.commands.values()
        for option in command.params
        if isinstance(option, click.Option) and not option.is_flag
        for flag in option.opts
    }
    is_for_play, words = False, enumerate(arguments)
    for place, word in words:
        if word in program.commands:
            return [word, *arguments[:place], *arguments[place + 1 :]]
        if word in ("--", "--version") or not word.startswith("-"):
            break
        is_for_play |= word.partition("=")[0] not in ("--lang", "--help", "-h")
        if word in with_value:
            next(words, None)
    return ["play", *arguments] if is_for_play else arguments
