"""The command line's help, and its complaints."""

from pathlib import Path

from manogame.words.language import N_, _, ngettext
from manogame.words.problems import harmless, quoted
from manogame.words.program import command

ABOUT = N_(
    "The gnomes' board game of secret colors and foam balls, for 2 to 4 players. "
    "With no command, it opens the menu."
)
OPTIONS = {
    "bots": N_("2 to 4 of easy, normal and hard. Default: hard,normal."),
    "colors": N_("A color for each seat, such as RB. Turns on --face-up."),
    "games": N_("How many games to play. Default: 100."),
    "help": N_("Show this help."),
    "jobs": N_("How many processes to use. Default: one for each core."),
    "json": N_("Print JSON, for programs."),
    "lang": N_("The language, for this run only."),
    "plain": N_("Play in lines of text, as for a screen reader."),
    "save": N_("Save the game in this new file."),
    "seed": N_("Words or a number. The same seed gives the same deal."),
    "size": N_("The board's size. Default: 5."),
    "version": N_("Show the version."),
}
SAVE_GAMES = N_("Save each game's record in this folder.")

# What stands for a value in the help.
ANY_OPTIONS, COMMAND, PLAYER = N_("OPTIONS"), N_("COMMAND"), N_("PLAYER")
FILE, FOLDER, LEVELS, SEED = N_("FILE"), N_("FOLDER"), N_("LEVELS"), N_("SEED")


def _said_by_click() -> None:
    """Never called: it puts into the catalog those of click's messages that our commands reach."""
    N_("Usage:")
    N_("Options")
    N_("Commands")
    N_("No such command {name!r}.")
    N_("No such option {name!r}.")
    N_("Option {name!r} does not take a value.")
    N_("Invalid value for {param_hint}: {message}")
    ngettext("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1)
    ngettext("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1)
    ngettext(
        "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 1
    )
    ngettext("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 1)


def see_help(*arguments: str) -> str:
    return _("For help: {command}").format(command=command(*arguments, "--help"))


def did_you_mean(arguments: list[str]) -> str:
    return _("Perhaps you meant: {command}").format(command=command(*arguments))


def flag_for_value(flag: str, other: str) -> str:
    return _("{flag} needs a value, and {other} is another option.").format(
        flag=flag, other=quoted(other)
    )


def long_dash(typed: str, flag: str) -> str:
    return _('"{text}" has a long dash. Type two hyphens: {flag}').format(text=typed, flag=flag)


def not_a_count(typed: str) -> str:
    return _('Use a whole number from 1 up, not "{text}".').format(text=quoted(typed))


def not_both(first: str, second: str) -> str:
    return _("Use {first} or {second}, not both.").format(first=first, second=second)


def file_or_seed() -> str:
    return _("Give a file or --seed, not both.")


def only_with_seed() -> str:
    return _("A saved game has its own players and rules. Leave those options out, or add --seed.")


def skipped(cause: str) -> str:
    return _("A file was skipped. {cause}").format(cause=cause)


def default_settings(cause: str) -> str:
    return _("Default settings are in use. {cause}").format(cause=cause)


def output_lost(cause: str) -> str:
    return _("The output cannot be written. {cause}").format(cause=cause)


def crashed(report: Path | None) -> list[str]:
    sorry = _("Sorry, manogame crashed.")
    if report is None:
        return [sorry]
    return [sorry, _("A report with no secrets in it: {path}").format(path=harmless(str(report)))]
