"""What we add to click: help in the player's language, and `play` as the default command."""

import gettext
import os
import re
from collections.abc import Iterable
from typing import Any

import click

from manogame.storage.settings import load_settings
from manogame.words.language import DOMAIN, LANGUAGES, LOCALE_FOLDER, N_, _, choose_language, speak


class _Formatter(click.HelpFormatter):
    """Translates help as it is shown, since the commands are declared before `--lang` is read."""

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, _translate_capitals(args), prefix)

    def write_text(self, text: str) -> None:
        super().write_text("\n\n".join(map(_, _paragraphs(text))))

    def write_dl(self, rows: Iterable[tuple[str, str]], *layout: int, **named: int) -> None:
        translated = [(_translate_capitals(term), _(text)) for term, text in rows]
        super().write_dl(translated, *layout, **named)


def _translate_capitals(usage: str) -> str:
    """Translate placeholders such as FILE."""
    return re.sub("[A-Z]+", lambda word: _(word[0]), usage)


def _paragraphs(docstring: str) -> list[str]:
    """A command's docstring as the catalog has it: one message for each paragraph."""
    return [" ".join(paragraph.split()) for paragraph in docstring.split("\n\n")]


class _Context(click.Context):
    formatter_class = _Formatter


class Command(click.Command):
    """A command that takes `--lang` and `--help`. Its `epilog` is an example of its use."""

    context_class = _Context

    def __init__(self, *arguments: Any, **keys: Any) -> None:
        super().__init__(*arguments, **keys)
        self.short_help = _paragraphs(self.help or "")[0]
        languages, about = click.Choice(LANGUAGES), N_("The language, for this run only.")
        click.option("--lang", type=languages, expose_value=False, help=about)(self)
        click.help_option("-h", "--help", help=N_("Show this help."))(self)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_paragraph()
        formatter.write_text(_("For example: {command}").format(command=self.epilog))


class Program(Command, click.Group):
    command_class = Command


def find_command(program: Program, arguments: list[str]) -> tuple[click.Command, list[str]]:
    """The command to run, and its arguments. Options that come with no command are `play`'s."""
    options = [option for command in program.commands.values() for option in command.params]
    with_value = {it.opts[0] for it in options if isinstance(it, click.Option) and not it.is_flag}
    programs_own = {flag for option in program.params for flag in option.opts}
    at, is_for_play = 0, False
    while at < len(arguments) and (word := arguments[at]) != "--":
        if word in program.commands:
            return program.commands[word], arguments[:at] + arguments[at + 1 :]
        if not word.startswith("-"):
            break
        is_for_play |= word.partition("=")[0] not in programs_own
        at += 2 if word in with_value else 1
    return program.commands["play"] if is_for_play else program, arguments


def set_language(arguments: list[str]) -> None:
    """Set our language and click's, before click can find a mistake or show help."""
    only_lang = click.Command(None, params=[click.Option(["--lang"])], add_help_option=False)
    context = only_lang.make_context(
        None, list(arguments), resilient_parsing=True, ignore_unknown_options=True
    )
    language = choose_language(context.params.get("lang"), load_settings()[0].language)
    speak(language)
    gettext.bindtextdomain(gettext.textdomain(DOMAIN), LOCALE_FOLDER)
    os.environ["LANGUAGE"] = language  # click's gettext reads nothing else
