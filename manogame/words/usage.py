"""The command line's complaints."""

from manogame.words.language import _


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
