import pickle
from copy import deepcopy

from tests.pictures import WORKED, after, prepared


def test_a_long_game_can_be_copied_or_sent_to_another_process():
    game = after(prepared(WORKED, free_swap=True), *["swap"] * 500)
    assert deepcopy(game) == pickle.loads(pickle.dumps(game)) == game
