from dataclasses import replace
from itertools import product

import pytest

from manogame import Rules
from manogame.bots import hard
from manogame.bots.lookahead import BALL
from manogame.bots.move_values import SURE
from manogame.engine.game import revealed
from manogame.engine.moves import read_move
from manogame.review.chances import chances
from manogame.review.replay import Replay
from manogame.review.review import Review, Swing, better_move, percentages
from manogame.storage.players import read_players
from manogame.storage.record import Record
from manogame.words.story import tell_better, tell_chances, tell_turning_point
from tests.pictures import (
    LAST_BALLS,
    NAMES,
    WILD,
    WORKED,
    played_out,
    prepared,
    prepared_record,
    seed_rolling,
)


def reviewed(picture, cards, *moves, **choices):
    record = replace(prepared_record(picture, cards, **choices), moves=moves)
    return Review.whole(Replay(record, reveal=True))


@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        (2, Rules(free_swap=True)),
        (3, Rules(open_hands=True, corner_push=True)),
        (4, Rules(face_up=True, easy_lonely=True)),
    ],
)
def test_every_position_has_chances_and_at_most_a_legal_better_move(seats, rules, monkeypatch):
    monkeypatch.setattr("manogame.review.chances._GAMES", 20)
    monkeypatch.setattr("manogame.bots.hard._PLAYOUTS", 40)
    record = played_out(Record("oak", rules, read_players(NAMES[:seats])))
    lines = list(Review.whole(Replay(record)).snapshots())
    for line in lines:
        assert sum(line["chances"]) == pytest.approx(1)
        assert [chance > 0 for chance in line["chances"]] == [bool(hand) for hand in line["hands"]]
        assert line["better"] in {None, *line["legal"]} - {line["move"] or ""}
    assert any(line["better"] for line in lines)
    assert lines == list(Review.whole(Replay(record)).snapshots())


def test_whoever_can_push_the_last_ball_of_the_only_rival_has_all_but_won():
    game = prepared("R R . . B\n" + ". . . . .\n" * 4, "joker lonely")
    assert chances(revealed(game)) == (0.99, 0.01)


def test_chances_know_neither_the_order_of_the_deck_nor_the_dice():
    first = prepared(WORKED, "joker lonely bounce side:RG joker", seed="one")
    second = prepared(WORKED, "joker lonely bounce side:RG bounce", seed="two")
    assert chances(revealed(first)) == chances(revealed(second))


def test_a_better_move_owes_nothing_to_what_the_mover_could_not_know():
    found = {
        reviewed(WORKED, f"joker lonely {cards}", "joker a1", colors=colors, seed=cards).better[0]
        for cards, colors in [("joker joker", "RB"), ("bounce side:RG", "RY"), ("lonely", "RG")]
    }
    assert len(found) == 1
    assert None not in found


def test_the_gnome_would_have_won_and_says_why():
    review = reviewed(LAST_BALLS, "joker side:RG", "joker e1", face_up=True)
    assert tell_better(review, 0, NAMES) == (
        "The gnome would have pushed blue at e5 with Joker. "
        '"This is the last blue ball, so it puts a player out."'
    )


@pytest.mark.parametrize(("lead", "is_better"), [(0.95, False), (1, True)])
def test_a_better_move_leads_by_a_whole_ball(lead, is_better, monkeypatch):
    made, other = read_move("joker a1"), read_move("joker b1")
    monkeypatch.setattr(hard, "ratings", lambda *_, also: {made: 0, other: lead * BALL * SURE})
    assert (better_move(prepared(WORKED, "joker").view(0), made) == other) == is_better


def test_chances_shown_together_add_up_to_100():
    assert tell_chances((0.335, 0.335, 0.33), NAMES[:3]) == (
        "Chances to win: Anna 34%, Bea 33%, Cili 33%."
    )
    for first, second in product(range(0, 101, 3), repeat=2):
        shares = first / 200, second / 200, 0, 1 - (first + second) / 200
        whole = percentages(shares)
        assert sum(whole) == 100
        assert all(abs(it - 100 * share) < 0.51 for it, share in zip(whole, shares, strict=True))


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        (["joker a1"], "Anna pushed their own ball. Bea's chances went from 50% to 90%."),
        (["joker b1"], "Anna pushed green, which was nobody's. Bea's chances"),
        (["joker b2"], "Anna pushed one of Bea's balls. But the cards favored Bea, whose chances"),
        (["swap"], "Anna swapped cards."),
        (["bounce a1", *["aim c2"] * 3], "Anna's bounce pushed nothing."),
    ],
)
def test_the_turning_point_says_what_happened(moves, told):
    record = prepared_record(WORKED, "joker bounce", free_swap=True, seed=seed_rolling(*[WILD] * 3))
    review = Review(Replay(replace(record, moves=tuple(moves)), reveal=True))
    review.chances += [(0.5, 0.5)] * len(moves) + [(0.1, 0.9)]
    assert tell_turning_point(review, NAMES).startswith(f"The turning point was turn 1: {told}")


def test_the_winning_move_has_no_better():
    view = prepared(LAST_BALLS, "joker lonely", face_up=True).view(0)
    assert better_move(view, read_move("lonely e5")) is None


def test_the_turning_point_is_the_biggest_swing_and_waits_for_all_the_chances():
    record = prepared_record(LAST_BALLS, "joker lonely joker lonely")
    review = Review(Replay(replace(record, moves=("joker e1", "joker a5", "lonely e5"))))
    review.chances += [(0.5, 0.5), (0.7, 0.3), (0.3, 0.7)]
    assert review.turning_point is None
    review.chances.append((0.6, 0.4))
    assert review.turning_point == Swing(review.replay.steps[1], seat=1, before=30, after=70)


@pytest.mark.parametrize(("after", "told"), [(0.74, "no single"), (0.76, "from 50% to 76%")])
def test_a_turning_point_takes_a_swing_of_25_points(after, told):
    record = replace(prepared_record(LAST_BALLS, "joker"), moves=("joker e1",))
    review = Review(Replay(record, reveal=True))
    review.chances += [(0.5, 0.5), (after, 1 - after)]
    assert told in tell_turning_point(review, NAMES)


def test_a_face_up_games_turning_point_has_no_percentage():
    review = reviewed(LAST_BALLS, "joker lonely joker", "joker e1", "joker a1", face_up=True)
    assert tell_turning_point(review, NAMES) == (
        "The turning point was turn 2: Bea pushed Anna's last ball."
    )


def test_with_free_swap_nobody_is_expected_to_push_their_own_last_ball():
    picture, cards = "R . . . .\n" + ". . . . .\n" * 3 + ". . . B B", "either:RY either:RG"
    forced, free = (prepared(picture, cards, free_swap=swap) for swap in (False, True))
    assert chances(revealed(forced))[0] == 0.01
    assert chances(revealed(free))[0] > 0.03


def test_the_chances_do_not_trust_everyone_to_push_the_scarcest_color():
    picture = "R . . . B\nY Y G G G\n" + ". . . . .\n" * 3
    assert 0.6 < chances(revealed(prepared(picture, "joker joker joker lonely")))[0] < 0.9


def test_the_move_that_won_is_not_corrected_though_its_key_stays():
    replay = Replay.of_code("mano1aaohtj53nwtzu47pplv3osiusb6gjryoaatblufuovyna4epy2b")
    review, last = Review(replay), len(replay.steps) - 1
    review.chances, review.better = [(0.5, 0.5)] * (last + 2), [None] * last
    list(review.find_all())
    assert list(review.snapshots())[last]["better"] == "either:YG e2"
    assert tell_better(review, last, replay.names) is None
