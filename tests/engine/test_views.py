import pytest

from manogame import Color, IllegalMove
from manogame.engine.cards import BOUNCE
from tests.pictures import HIT, LAST_BALLS, WORKED, after, legal, prepared, rows, seed_rolling

CARDS = "joker lonely bounce side:RG"


def test_a_seat_sees_its_own_color_and_cards_only():
    assert prepared(WORKED, CARDS).view(1).snapshot() == {
        "turn": 1,
        "seat": 0,
        "winner": None,
        "board": rows(WORKED),
        "colors": [None, "B"],
        "hands": [[None, None], ["bounce", "side:RG"]],
        "deck": [None] * 30,
        "discard": [],
        "bounce": None,
        "legal": [],
    }


def test_the_seat_on_turn_sees_its_moves():
    game = prepared(WORKED, CARDS)
    assert game.view(0).snapshot()["legal"] == legal(game) != []


def test_an_onlooker_sees_no_color_card_or_move():
    seen = prepared(WORKED, CARDS).view(None).snapshot()
    assert (seen["colors"], seen["hands"], seen["legal"]) == ([None] * 2, [[None] * 2] * 2, [])


def test_face_up_shows_colors_and_hands_but_not_the_deck():
    game = prepared(WORKED, CARDS, face_up=True)
    assert game.view(None).snapshot() == game.snapshot() | {"deck": [None] * 30, "legal": []}


def test_open_hands_show_every_hand_but_no_color_and_not_the_deck():
    seen = prepared(WORKED, CARDS, open_hands=True).view(1).snapshot()
    assert seen["hands"] == [["joker", "lonely"], ["bounce", "side:RG"]]
    assert (seen["colors"], seen["deck"]) == ([None, "B"], [None] * 30)


@pytest.mark.parametrize(("open_hands", "hand"), [(False, []), (True, ["joker", "lonely"])])
def test_only_with_open_hands_does_the_history_tell_what_a_player_held(open_hands, hand):
    game = prepared(WORKED, CARDS, open_hands=open_hands).play("joker a1")
    assert [str(card) for card in game.view(1).history.last.hand] == hand


def test_everyone_sees_how_many_balls_of_each_color_a_seat_has_pushed():
    game = prepared(WORKED, "joker bounce joker either:RG joker", seed=seed_rolling(HIT, turn=3))
    game = after(game, "joker a1", "joker e1", "bounce b2", "aim c2")
    red, yellow = ({color: int(color is it) for color in Color} for it in (Color.RED, Color.YELLOW))
    assert [game.view(None).pushes(seat) for seat in (0, 1)] == [red, yellow]
    game = game.play("push c3")
    assert game.view(1).pushes(0) == game.view(0).pushes(0) == red | {Color.RED: 2}


def test_a_view_takes_notation_as_play_does():
    game = prepared(WORKED, "either:RB bounce")
    assert game.view(0).would_push(" Either:BR A1") is Color.RED
    assert game.view(0).would_push("bounce a1") is None
    lifted = game.play("bounce a1").view(0)
    assert (lifted.would_land("aim a1"), lifted.would_land("stay")) == (40, 0)
    lifted.check("aim a1")
    with pytest.raises(IllegalMove, match="b1 has a ball in it"):
        lifted.check("aim b1")


@pytest.mark.parametrize("question", ["would_push", "would_land", "check"])
@pytest.mark.parametrize("text", ["jump a1", "", None, 3])
def test_a_view_refuses_what_is_not_a_move(question, text):
    with pytest.raises(IllegalMove, match="is not a move"):
        getattr(prepared(WORKED).view(0), question)(text)


def test_the_end_shows_colors_and_hands_but_not_the_deck():
    game = prepared(LAST_BALLS, CARDS).play("joker e5")
    assert game.view(None).snapshot() == game.snapshot() | {"deck": [None] * 30}


@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_a_seat_that_is_not_there_has_no_view(seat):
    with pytest.raises(ValueError, match="no seat"):
        prepared(WORKED).view(seat)


def test_printing_a_game_gives_nothing_away():
    one = prepared(WORKED, CARDS, colors="RB", seed="acorn")
    assert repr(one) == repr(prepared(WORKED, colors="GY", seed="moss"))


@pytest.mark.parametrize("cards", ["bounce joker", "joker bounce", "bounce bounce"])
@pytest.mark.parametrize("rules", [{}, {"face_up": True}, {"open_hands": True}])
def test_a_view_foresees_the_view_after_a_lift(cards, rules):
    game = prepared(WORKED, f"lonely side:RG {cards}", **rules).play("lonely e1")
    lifts = [move for move in game.legal_moves() if move.card == BOUNCE]
    assert len(lifts) == 12
    for lift in lifts:
        assert game.view(1).after_lift(lift.hole) == game.play(lift).view(1)
