"""The parts that commands are built from. Call them only once the language is known."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import click

from manogame.engine.board import SIZES
from manogame.engine.rules import SWITCHES, Rules
from manogame.words.language import LANGUAGES, _
from manogame.words.problems import quoted
from manogame.words.rulebook import switch_flag, switch_rule

PATH = click.Path(readable=False, path_type=Path)  # storage says better what is wrong with one


def command(
    name: str, action: Callable[..., None], about: list[str], *params: click.Parameter
) -> click.Command:
    """A command with the flags that all have. `about` is its help: a summary, and any more."""
    return click.Command(
        name,
        callback=action,
        params=[*params, language(), help_flag()],
        add_help_option=False,
        help="\n\n".join(about),
        short_help=about[0],
        options_metavar=optional(_("OPTIONS")),
    )


def optional(metavar: str) -> str:
    return f"[{metavar}]"


def option(flag: str, metavar: str | None = None, *aliases: str, **more: Any) -> click.Option:
    """An option that takes a value if it has a `metavar`."""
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
        wrong = _('Use a whole number from 1 up, not "{text}".')
        raise click.BadParameter(wrong.format(text=quoted(typed)))
    return int(typed)


def players() -> click.Argument:
    return click.Argument(["players"], nargs=-1, metavar=optional(_("PLAYER")) + "...")


def file() -> click.Argument:
    return click.Argument(["file"], required=False, type=PATH, metavar=optional(_("FILE")))


def seed() -> click.Option:
    return option(
        "seed", _("SEED"), help=_("Words or a number. The same seed gives the same deal.")
    )


def colors() -> click.Option:
    return option(
        "colors", "RYGB", help=_("A color for each seat, such as RB. Turns on --face-up.")
    )


def save() -> click.Option:
    return option("save", _("FILE"), type=PATH, help=_("Save the game in this new file."))


def plain() -> click.Option:
    return option("plain", help=_("Play in lines of text, as for a screen reader."))


def as_json() -> click.Option:
    return option("json", None, "as_json", help=_("Print JSON, for programs."))


def rules() -> list[click.Option]:
    """The options for the rules. An action gathers them in `**rules`, for `read_rules`."""
    switches = [
        click.Option([switch_flag(switch)], is_flag=True, help=switch_rule(switch))
        for switch in SWITCHES
    ]
    return [choice("size", SIZES, help=_("The board's size. Default: 5.")), *switches]


def read_rules(flags: dict[str, Any]) -> Rules:
    return Rules(**{rule: value for rule, value in flags.items() if value})


def allow_one(flags: Mapping[str, object]) -> None:
    """Raise a `UsageError` if more than one of these flags is given."""
    given = [flag for flag, is_given in flags.items() if is_given]
    if len(given) > 1:
        wrong = _("Use {first} or {second}, not both.")
        raise click.UsageError(wrong.format(first=given[0], second=given[1]))


def language() -> click.Option:
    return choice("lang", LANGUAGES, expose_value=False, help=_("The language, for this run only."))


def help_flag() -> click.Option:
    return answer("help", click.Context.get_help, "-h", help=_("Show this help."))


def answer(
    flag: str, text: Callable[[click.Context], str], *aliases: str, help: str
) -> click.Option:
    """A flag that prints something and ends. click's own would write UTF-8 to an ASCII stream."""

    def reply(context: click.Context, option: click.Parameter, is_given: bool) -> None:
        if is_given:
            print(text(context))
            context.exit()

    return option(
        flag, None, *aliases, is_eager=True, expose_value=False, callback=reply, help=help
    )
