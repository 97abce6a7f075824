"""The examples on the pages about the rules and records are true."""

import re
from pathlib import Path

from manogame import Game
from manogame.storage.saves import open_game
from tests.engine.asking import targets
from tests.storage.files import written

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.M | re.S)


def test_the_generator_on_the_page_is_the_games_own():
    (code,) = blocks("records.md", "python")
    exec(compile(code, "records.md", "exec"), page := {})
    board = page["shuffle"]("RRRRRYYYYYGGGGGBBBBB.....", "board", "acorn")
    assert "".join(board) == "".join(Game.new(2, "acorn").snapshot()["board"])


def test_the_example_record_opens(tmp_path):
    (example,) = blocks("records.md", "json")
    saved = open_game(written(tmp_path / "example.json", example))
    assert (saved.game.turn, saved.record.score) == (4, (2, 1))


def test_the_example_board_has_the_targets_in_its_table():
    (diagram,) = blocks("rules.md", "text")
    board = "\n".join(line[1:] for line in diagram.splitlines()[1:])
    table = re.findall(r"^\| `(\S+)` \| (.+) \|$", (DOCS / "rules.md").read_text("utf-8"), re.M)
    assert len(table) == 4
    assert [(card, targets(board, card)) for card, _ in table] == table
