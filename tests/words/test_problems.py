from pathlib import Path
from string import Formatter

import pytest

from manogame.engine.problems import MoveFault, Problem, SetupFault
from manogame.storage.disk import FileAction, FileFault, FileProblem
from manogame.storage.players import PlayerFault
from manogame.words.problems import explain


@pytest.mark.parametrize(
    "why", [*MoveFault, *SetupFault, *PlayerFault, *FileFault, *FileAction], ids=str
)
def test_every_refusal_has_a_sentence_that_gives_its_facts(why):
    facts = {name: f"<{name}>" for _, name, _, _ in Formatter().parse(why.value) if name}
    sentence = explain(Problem(why, **facts))
    assert sentence.endswith((".", "<cause>"))
    assert all(fact in sentence for fact in facts.values())


def test_text_from_outside_is_quoted_short_and_harmless():
    sentence = explain(Problem(MoveFault.UNREADABLE, text="\x1b]0;\x07\n\x9b{0}" + "x" * 5000))
    assert sentence.startswith('"?]0;???{0}xxx')
    assert len(sentence) < 120


def test_a_path_is_given_whole_and_harmless():
    name = "Zsófi " * 20
    problem = FileProblem(
        FileAction.OPENING, path=Path(f"{name}\x1b\udcff"), cause=Problem(FileFault.EMPTY)
    )
    assert explain(problem) == f"Cannot open {name}??: The file is empty."
