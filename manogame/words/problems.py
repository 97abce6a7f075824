"""Errors in the player's language, and text from outside made safe to print."""

from pathlib import Path

from manogame.engine.board import Color
from manogame.engine.cards import Card
from manogame.engine.problems import Problem, Verbatim
from manogame.engine.typed import is_showable
from manogame.words.language import _
from manogame.words.rulebook import card_name, color_name

_QUOTE_LIMIT = 40


def explain(problem: Problem) -> str:
    """A problem's sentence in the player's language, on one line and safe to print."""
    facts = {name: _phrase(fact) for name, fact in problem.facts.items()}
    return _(problem.why.value).format(**facts)


def default_settings(problem: Problem) -> str:
    return _("Default settings are in use. {cause}").format(cause=explain(problem))


def strip_controls(text: str) -> str:
    """Text from outside, with a question mark for whatever could act on a terminal."""
    return "".join(character if is_showable(character) else "?" for character in text)


def quoted(text: str) -> str:
    """Text from outside, shortened and stripped of controls, to be quoted in a message."""
    return strip_controls(text if len(text) <= _QUOTE_LIMIT else text[:_QUOTE_LIMIT] + "...")


def _phrase(fact: object) -> str:
    match fact:
        case Problem():
            return explain(fact)
        case Color():
            return color_name(fact)
        case Card():
            return card_name(fact)
        case Path() | Verbatim():
            return strip_controls(str(fact))
        case _:
            return quoted(str(fact))
