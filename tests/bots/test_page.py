import re
from pathlib import Path

import manogame
from manogame import Game

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


def test_the_examples_run_and_the_bot_in_twenty_lines_beats_easy(capsys):
    blocks = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    for block in blocks:
        exec(block, {})
    assert len(blocks[-1].splitlines()) <= 20
    wins = re.search(r"(\d+) wins in 100", capsys.readouterr().out)
    assert int(wins[1]) > 70


def test_the_page_names_every_export_and_snapshot_key():
    names = [*manogame.__all__, *manogame.bots.__all__, *Game.new(2, "acorn").snapshot()]
    assert [name for name in names if not re.search(rf"`(bots\.)?{name}\b", PAGE)] == []
