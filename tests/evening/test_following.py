from manogame.engine.evidence import had_no_choice
from manogame.engine.moves import read_move
from manogame.evening.following import SeenStep, follow
from tests.pictures import after, prepared, rows


def test_a_missed_move_is_not_called_forced_because_its_other_card_is_unknown():
    board = """
        R . . . .
        . . . . .
        . . Y Y .
        . . Y . .
        . . . . B
    """
    moves = "either:RG a1", "joker c3"
    game = after(prepared(board, "either:RG joker joker", colors="RBY"), *moves)
    steps = [SeenStep(read_move(move)) for move in moves]
    (deal, missed, _present), _onlooker = follow(
        game.rules, rows(board), steps, None, game.view(None).snapshot()
    )
    assert missed.is_out(0)
    assert not had_no_choice(missed.history.last, deal, missed)
