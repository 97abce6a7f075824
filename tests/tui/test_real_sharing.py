"""A game on its way from one computer to another."""

import base64
import re

from tests.tools import needs

needs("pyte")

from manogame.storage.saves import open_game
from tests.cli.running import first_moves, write_record
from tests.terminal import Terminal, manogame
from tests.tui.real import answer


def test_a_copied_code_opens_elsewhere_with_its_review_and_is_played_on(tmp_path):
    moves = first_moves()
    with Terminal(manogame("replay", write_record(tmp_path / "game.json", moves))) as terminal:
        terminal.wait_for("Space play")
        answer(terminal, "c", "Copied")
        terminal.press("q")
        assert terminal.wait_for_exit() == 0
    code = re.search(rb"send to a friend: .* replay (mano1\w+)", terminal.raw)[1]
    assert base64.b64encode(code) in terminal.raw  # for the terminal's clipboard

    home = tmp_path / "elsewhere"
    with Terminal(manogame("replay", code.decode()), env={"MANOGAME_HOME": home}) as terminal:
        terminal.wait_for("Space play")
        assert "Chances" not in terminal.text
        answer(terminal, "down", "1│Anna")
        answer(terminal, "pagedown", "11│Anna")
        answer(terminal, "n", "The gnome would have")
        terminal.wait_for(r"♦ Anna +\d+%")
        answer(terminal, "p", "Start the game")
        answer(terminal, "click Start the game", "Pass to")
    (saved,) = map(open_game, (home / "saves").iterdir())
    assert saved.game.turn >= 11
    assert saved.record.moves == tuple(moves[: len(saved.record.moves)])
    assert not saved.is_finished
