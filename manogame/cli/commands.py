"""The commands and their flags. They are built anew on each run, once the language is known."""

import gettext
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from manogame.cli.actions import Actions
from manogame.engine.board import SIZES
from manogame.engine.rules import PLAYER_COUNTS, SWITCHES
from manogame.storage.settings import load_settings
from manogame.words import usage
from manogame.words.language import DOMAIN, LANGUAGES, LOCALE_FOLDER, _, choose_language, speak
from manogame.words.program import PROGRAM
from manogame.words.rulebook import switch_flag, switch_rule

_PATH = click.Path(readable=False, path_type=Path)  # storage says better what is wrong with one


def run(arguments: list[str]) -> None:
    settings, problem = load_settings()
    _speak_with_click(choose_language(_language_flag(arguments), settings.language))
    program = build(Actions(settings, problem))
    with program.make_context(PROGRAM, _command_first(program, arguments)) as context:
        program.invoke(context)


def build(actions: Actions) -> click.Group:
    seed, colors = _option("seed", _(usage.SEED)), _option("colors", "RYGB")
    plain, as_json = _option("plain"), _option("json", None, "as_json")
    file = click.Argument(["file"], required=False, type=_PATH, metavar=f"[{_(usage.FILE)}]")
    rules = [
        _choice("size", SIZES),
        *(
            click.Option([switch_flag(switch)], is_flag=True, help=switch_rule(switch))
            for switch in SWITCHES
        ),
    ]
    players = click.Argument(["players"], nargs=-1, metavar=f"[{_(usage.PLAYER)}]...")
    save = _option("save", _(usage.FILE), type=_PATH)
    series = [
        _option("bots", _(usage.LEVELS), default="hard,normal"),
        _option("games", "N", default="100", callback=_count),
        _option("jobs", "N", callback=_count),
        _option("save", _(usage.FOLDER), type=_PATH, help=_(usage.SAVE_GAMES)),
    ]
    forms = [_option("text"), as_json, _option("reveal")]
    commands = [
        _command(actions.play, players, seed, *rules, colors, save, plain),
        _command(actions.resume, file, plain),
        _command(
            actions.replay, file, *forms, seed, _choice("players", PLAYER_COUNTS), *rules, colors
        ),
        _command(actions.simulate, *series, seed, *rules, as_json),
        _command(actions.rules, *rules),
    ]

    @click.pass_context
    def menu(context: click.Context) -> None:
        if context.invoked_subcommand is None:
            actions.menu()

    return click.Group(
        PROGRAM,
        commands,
        invoke_without_command=True,
        subcommand_metavar=f"[{_(usage.COMMAND)}]",
        options_metavar=f"[{_(usage.ANY_OPTIONS)}]",
        params=[_language(), _answer("version", _version), _help()],
        add_help_option=False,
        callback=menu,
        help=_(usage.ABOUT),
    )


def _command(action: Callable[..., None], *params: click.Parameter) -> click.Command:
    summary, *details = map(_, usage.COMMANDS[action.__name__])
    return click.Command(
        action.__name__,
        callback=action,
        params=[*params, _language(), _help()],
        add_help_option=False,
        help="\n\n".join([summary, *details]),
        short_help=summary,
        options_metavar=f"[{_(usage.ANY_OPTIONS)}]",
    )


def _option(flag: str, metavar: str | None = None, *aliases: str, **more: Any) -> click.Option:
    """An option that takes a value if it has a `metavar`."""
    more.setdefault("help", _(usage.OPTIONS[flag]))
    more |= {"metavar": metavar} if metavar else {"is_flag": True}
    return click.Option([f"--{flag}", *aliases], **more)


def _choice(flag: str, choices: Iterable[object], **more: Any) -> click.Option:
    choice = click.Choice(list(choices))
    return _option(flag, "|".join(map(str, choice.choices)), type=choice, **more)


def _language() -> click.Option:
    return _choice("lang", LANGUAGES, expose_value=False)


def _help() -> click.Option:
    return _answer("help", click.Context.get_help, "-h")


def _answer(flag: str, text: Callable[[click.Context], str], *aliases: str) -> click.Option:
    """A flag that prints something and ends. click's own would write UTF-8 to an ASCII stream."""

    def answer(context: click.Context, option: click.Parameter, is_given: bool) -> None:
        if is_given:
            print(text(context))
            context.exit()

    return _option(flag, None, *aliases, is_eager=True, expose_value=False, callback=answer)


def _version(context: click.Context) -> str:
    from importlib.metadata import version

    return f"{PROGRAM} {version(PROGRAM)}"


def _count(context: click.Context, option: click.Parameter, typed: str | None) -> int | None:
    if typed is None:
        return None
    if not typed.isdecimal() or len(typed) > 15 or int(typed) < 1:
        raise click.BadParameter(usage.not_a_count(typed))
    return int(typed)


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
