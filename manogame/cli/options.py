"""The parts that commands are built from. Call them only once the language is known."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from manogame.engine.board import SIZES
from manogame.engine.rules import SWITCHES, Rules
from manogame.words import usage
from manogame.words.language import LANGUAGES, _
from manogame.words.rulebook import switch_flag, switch_rule

PATH = click.Path(readable=False, path_type=Path)  # storage says better what is wrong with one


def command(
    name: str, action: Callable[..., None], about: list[str], *params: click.Parameter
) -> click.Command:
    """`about` holds the paragraphs of its help, of which the first is its summary."""
    return click.Command(
        name,
        callback=action,
        params=[*params, language(), help_flag()],
        add_help_option=False,
        help="\n\n".join(about),
        short_help=about[0],
        options_metavar=f"[{_(usage.ANY_OPTIONS)}]",
    )


def option(flag: str, metavar: str | None = None, *aliases: str, **more: Any) -> click.Option:
    """An option that takes a value if it has a `metavar`. Its `help` defaults to `usage`'s."""
    if "help" not in more:
        more["help"] = _(usage.OPTIONS[flag])
    more |= {"metavar": metavar} if metavar else {"is_flag": True}
    return click.Option([f"--{flag}", *aliases], **more)


def choice(flag: str, choices: Iterable[object], **more: Any) -> click.Option:
    kind = click.Choice(list(choices))
    return option(flag, "|".join(map(str, kind.choices)), type=kind, **more)


def count(flag: str, **more: Any) -> click.Option:
    return option(flag, "N", callback=_read_count, **more)


def _read_count(context: click.Context, option: click.Parameter, typed: str | None) -> int | None:
    if typed is None:
        return None
    if not typed.isdecimal() or len(typed) > 15 or int(typed) < 1:
        raise click.BadParameter(usage.not_a_count(typed))
    return int(typed)


def players() -> click.Argument:
    return click.Argument(["players"], nargs=-1, metavar=f"[{_(usage.PLAYER)}]...")


def file() -> click.Argument:
    return click.Argument(["file"], required=False, type=PATH, metavar=f"[{_(usage.FILE)}]")


def seed() -> click.Option:
    return option("seed", _(usage.SEED))


def colors() -> click.Option:
    return option("colors", "RYGB")


def save() -> click.Option:
    return option("save", _(usage.FILE), type=PATH)


def plain() -> click.Option:
    return option("plain")


def as_json() -> click.Option:
    return option("json", None, "as_json")


def rules() -> list[click.Option]:
    """An action gathers these in `**rules`, for `read_rules`."""
    switches = [
        click.Option([switch_flag(switch)], is_flag=True, help=switch_rule(switch))
        for switch in SWITCHES
    ]
    return [choice("size", SIZES), *switches]


def read_rules(flags: dict[str, Any]) -> Rules:
    return Rules(**{rule: value for rule, value in flags.items() if value})


def language() -> click.Option:
    return choice("lang", LANGUAGES, expose_value=False)


def help_flag() -> click.Option:
    return answer("help", click.Context.get_help, "-h")


def answer(flag: str, text: Callable[[click.Context], str], *aliases: str) -> click.Option:
    """A flag that prints something and ends. click's own would write UTF-8 to an ASCII stream."""

    def reply(context: click.Context, option: click.Parameter, is_given: bool) -> None:
        if is_given:
            print(text(context))
            context.exit()

    return option(flag, None, *aliases, is_eager=True, expose_value=False, callback=reply)
