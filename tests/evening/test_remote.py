import pytest

from manogame.engine.bounce import Fall
from manogame.engine.events import Thrown
from manogame.engine.evidence import was_forced
from manogame.engine.game import with_roll
from manogame.engine.moves import read_move
from manogame.evening.remote import rebuild_views
from tests.pictures import after, prepared, rows

BOARD = """
    R . . . .
    . . . . .
    . . Y Y .
    . . Y . .
    . . . . B
"""
LIFTED = after(prepared(BOARD, "bounce joker", colors="RB"), "bounce c3")


def test_a_missed_move_is_not_called_forced_because_its_other_card_is_unknown():
    moves = "either:RG a1", "joker c3"
    game = after(prepared(BOARD, "either:RG joker joker", colors="RBY"), *moves)
    steps = [{"move": move} for move in moves]
    _deal, views, _present = rebuild_views(
        game.rules, rows(BOARD), steps, None, game.view(None).snapshot()
    )
    missed = views[None]
    assert missed.is_out(0)
    assert not was_forced(missed.history.last, missed)


def followed(game, throw=None, **changes):
    """An onlooker's view of the lift and a throw, from a host who says so."""
    lift, aim = game.history
    thrown = aim.event(Thrown)
    fall, spot = throw or (thrown.fall, thrown.spot)
    steps = [{"move": str(lift.move)}, {"move": str(aim.move), "fall": fall.name, "place": spot}]
    snapshot = game.view(None).snapshot() | changes
    return rebuild_views(game.rules, rows(BOARD), steps, None, snapshot)[-1][None]


@pytest.mark.parametrize("aim", ["aim c3", "aim a2"])
def test_every_roll_of_the_die_is_followed(aim):
    games = [with_roll(LIFTED, read_move(aim), roll) for roll in range(20)]
    assert len({game.history.last.event(Thrown).spot for game in games}) == 10
    for game in games:
        assert followed(game) == game.view(None)


@pytest.mark.parametrize("throw", [(Fall.LANDED, (4, 0)), (Fall.HIT_BALL, (1, 1))])
def test_a_throw_that_no_roll_gives_is_refused(throw):
    with pytest.raises(ValueError, match="no roll"):
        followed(LIFTED.play("aim a2"), throw)


@pytest.mark.parametrize(
    "change", [{"turn": 7}, {"seat": 1}, {"winner": 0}, {"deck": []}, {"board": rows(BOARD)}]
)
def test_a_snapshot_that_the_steps_do_not_lead_to_is_refused(change):
    with pytest.raises(ValueError, match="do not lead"):
        followed(LIFTED.play("aim a2"), **change)
