"""Two games that differ only in what may not be known look the same, cell for cell."""

from dataclasses import replace

from tests.tools import needs

needs("hypothesis")

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from manogame.showing.gnome import talk
from manogame.storage.settings import Settings
from manogame.tui.table.stage import Cue
from tests.evening.tables import at_keyboard
from tests.pictures import HIT, LAST_BALLS, WILD, WORKED, prepared_record, seed_rolling
from tests.strategies import finished_records, unfinished_records, with_other_secrets
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import Sitting, sit

games = unfinished_records(face_up=False, open_hands=False)
luck = st.integers(0, 999)
looking_round = st.lists(st.sampled_from(["1", "2", "tab", "left", "down", "u"]), max_size=5)


def at_position(record, game):
    client = at_keyboard(record)
    client.evening._match._positions[-1] = game
    assert all(client.view(seat) == game.view(seat) for seat in client.own_seats)
    return client


def twins(record, seat, luck):
    return at_keyboard(record), at_position(record, with_other_secrets(record.game(), seat, luck))


def cells(sitting):
    return [canvas.cells() for canvas in sitting.canvases()]


@given(games, luck)
def test_a_hand_over_tells_nothing(record, luck):
    one, other = map(Sitting, twins(record, None, luck))
    assert one.is_covered
    assert cells(one) == cells(other)


@given(games, luck, looking_round)
def test_a_private_turn_tells_nothing_of_the_others(record, luck, keys):
    seat = record.game().current
    one, other = (Sitting(client).uncover() for client in twins(record, seat, luck))
    assert cells(one.press("c", *keys)) == cells(other.press("c", *keys))


@given(games, luck, looking_round)
def test_nothing_gives_away_a_color_that_lies_face_down_but_its_last_ball(record, luck, keys):
    game = record.game()
    twin = replace(with_other_secrets(game, None, luck), hands=game.hands)
    own = {each.colors[game.current] for each in (game, twin)}
    assume(len(own) == 2 and min(map(game.view(None).balls_left, own)) > 1)
    one, other = (Sitting(at_position(record, each)).uncover() for each in (game, twin))
    if one.scene.display.color:
        keys = ["c", *keys]
    assert cells(one.press(*keys)) == cells(other.press(*keys))


@settings(max_examples=10)
@given(finished_records(face_up=False), luck)
def test_the_gnome_says_the_same_whatever_is_hidden(record, luck):
    game, client = replace(record, moves=()).game(), at_keyboard(record)
    for move in record.moves[:-1]:
        game = game.play(move)
        twin, heard = with_other_secrets(game, None, luck), talk(client, game.view(None))
        assert talk(client, twin.view(None)) == talk(client, twin.view(game.current)) == heard


@settings(max_examples=6)
@given(games, luck)
def test_a_public_bounce_tells_nothing(record, luck):
    throws = [place for place, move in enumerate(record.moves) if move.startswith("aim")]
    assume(throws)
    record = replace(record, moves=record.moves[: throws[0] + 1])
    one, other = map(Sitting, twins(record, None, luck))
    for sitting in one, other:
        sitting.table.apply(Cue.CARRY_ON)
    assert not one.is_covered
    for key in "tab", "2", "h":
        assert cells(one.press(key)) == cells(other.press(key))


@given(games, luck, st.lists(st.sampled_from(["1", "2", "tab", "down", "c", "h", "u"]), max_size=5))
def test_a_turn_with_open_hands_tells_no_color_and_no_card_of_the_deck(record, luck, keys):
    record = replace(record, rules=replace(record.rules, open_hands=True))
    one, other = map(Sitting, twins(record, None, luck))
    for sitting in one, other:
        while sitting.is_covered:
            sitting.uncover().press("enter")
    for key in "tab", *keys:
        assert cells(one.press(key)) == cells(other.press(key))


def test_the_call_before_a_throw_tells_neither_the_hand_nor_how_the_ball_will_fall():
    def call(cards, roll, colors):
        turn = sit(WORKED, cards, colors=colors, seed=seed_rolling(roll)).press("a5", "c2")
        assert turn.scene.banner == "Everyone, look!"
        return cells(turn)

    assert call("bounce joker", HIT, "RB") == call("bounce lonely", WILD, "GY")


@pytest.mark.parametrize("rules", [{}, {"open_hands": True}])
@pytest.mark.parametrize("guess", ["enter", "1"])
@pytest.mark.parametrize("players", [["Anna", "Bea"], ["Anna", "Bea", "bot:easy"]])
def test_nothing_tells_whose_a_last_ball_is_from_the_guess_until_its_card_turns(
    rules, guess, players
):
    def frames(colors):
        colors = colors[: len(players)]
        record = prepared_record(LAST_BALLS, "joker joker", colors=colors, players=players, **rules)
        turn = Sitting(at_keyboard(record), Settings())
        for _look in range(2 * len(rules)):
            turn.uncover().press("enter")
        turn.uncover().press("e1", "e1")
        seen = [cells(turn)]
        turn.press(guess)
        while not getattr(turn.scene.display.beside, "caption", ""):
            seen.append(cells(turn))
            turn.table.tick(0.45)
        return seen

    nobodys, beas, own = map(frames, ["RBG", "RYG", "YBG"])
    assert len(nobodys) > 5
    assert nobodys == beas == own


@pytest.mark.usefixtures("no_waiting")
@settings(max_examples=2)
@given(games, luck)
def test_the_real_screens_tell_nothing_either(record, luck):
    @in_a_loop
    async def look(client, seen):
        async with Driven(client) as game:
            for keys in [], ["space", "escape"], ["question_mark"], ["escape", "space", "q"], ["n"]:
                await game.settle()
                await game.press(*keys)
                seen.append([list(strip) for strip in game.strips])

    one, other = [], []
    for client, seen in zip(twins(record, None, luck), (one, other), strict=True):
        look(client, seen)
    assert one == other
