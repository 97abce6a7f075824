import re
from pathlib import Path

import manogame
from manogame import Game, bots

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
FIRST_EXAMPLE, OWN_BOT = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_first_example_plays_a_whole_game():
    exec(FIRST_EXAMPLE, names := {})
    assert names["game"].winner is not None


def test_the_example_bot_beats_normal():
    exec(OWN_BOT, names := {})
    wins = 0
    for seed in range(200):
        game, own_seat = Game.new(2, seed), seed % 2
        own, rival = names["Detective"](), bots.create("normal", seed)
        while (seat := game.current) is not None:
            game = game.play((own if seat == own_seat else rival).choose(game.view(seat)))
        wins += game.winner == own_seat
    assert wins > 110


def test_the_page_names_every_export_and_snapshot_key():
    names = [*manogame.__all__, *manogame.bots.__all__, *Game.new(2, "acorn").snapshot()]
    assert [name for name in names if not re.search(rf"`(bots\.)?{name}\b", PAGE)] == []
