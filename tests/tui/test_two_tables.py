"""Two screens at one evening, each with a seat and a language of its own. There is no network."""

import pytest

from manogame import IllegalMove
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.settings import Settings
from manogame.tui.art.scene import Hand
from manogame.tui.table.watching import Showing
from manogame.words.language import speaking
from tests.evening.tables import Hosted
from tests.tui.sitting import Sitting


def test_two_tables_play_a_whole_game_in_two_languages_and_keep_their_secrets():
    names = ["Anna", "Bea"]
    hosted = Hosted(Setup(read_players(names), seed="acorn").record(), names)
    host, tables = hosted.host, [Sitting(hosted.guest(name), Settings()) for name in names]
    languages, prompts, pushes_seen = ["en", "hu"], [set(), set()], [0, 0]

    def follow(seat):
        table, other = tables[seat], 1 - seat
        table.table.catch_up()
        scenes = []
        while isinstance(table.table.stage, Showing):
            scenes += table.watch()
        pushes_seen[seat] += any(s.board.loose and s.view.current == other for s in scenes)
        for scene in [*scenes, table.scene] if not host.is_over else []:
            prompts[seat].add(scene.prompt)
            assert scene.view.colors[other] is None
            assert not any(scene.view.hands[other])
            if isinstance(scene.display, Hand):
                assert scene.display.cards == table.client.view(seat).hand

    while not host.is_over:
        mover = host.view(None).current
        waiter, moves = tables[1 - mover], tables[mover].moves
        assert waiter.press("1", "enter", "enter", "c3", "s", "h").moves == moves
        with pytest.raises(IllegalMove):
            waiter.client.play(tables[mover].client.view(mover).legal_moves()[0])
        with speaking(languages[mover]):
            tables[mover].press("enter")
        for seat, language in enumerate(languages):
            with speaking(language):
                follow(seat)

    for seat, table in enumerate(tables):
        theirs = [step for step in host.view(None).history if step.seat != seat]
        assert pushes_seen[seat] >= sum(bool(step.pushed) for step in theirs) > 3
        assert table.table.is_finished
    assert "Bea is thinking..." in prompts[0]
    assert "Anna gondolkodik..." in prompts[1]
