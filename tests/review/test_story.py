from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from manogame import Color, Rules, bots
from manogame.engine.events import Returned
from manogame.engine.moves import Push
from manogame.review.replay import Replay
from manogame.review.story import Fact, Plot, Story
from manogame.storage.players import Player, read_players
from manogame.storage.record import Record
from manogame.words.afterword import closing_line, story_lines
from tests.pictures import LAST_BALLS, NAMES, WILD, prepared_record, seed_rolling

LONELY_REDS = """
    R . R . R
    . . . . .
    . . B B .
    . . . . .
    . . . . .
"""
ROWS = """
    R R R R R
    Y Y Y Y Y
    G G G G G
    B B B B B
    . . . . .
"""


def replayed(picture, cards, *moves, **choices):
    return Replay(replace(prepared_record(picture, cards, **choices), moves=moves), reveal=True)


def told(replay):
    return [closing_line(replay, NAMES), *story_lines(replay, NAMES)]


@cache
def games():
    """Between easy and normal gnomes. Every fifth is face up."""
    records = []
    for number in range(150):
        levels = Random(number).choices(["easy", "normal"], k=2 + number % 3)
        players = read_players([f"bot:{level}" for level in levels])
        record = Record(str(number), Rules(face_up=number % 5 == 0), players)
        game = record.game()
        while (seat := game.current) is not None:
            game = game.play(bots.create(levels[seat], number).choose(game.view(seat)))
        records.append(replace(record, moves=game.history.notation()))
    return records


def is_true(fact, record):
    """Whether the fact holds, judged with the whole game in sight."""
    positions, seat = list(record.positions()), fact.seat
    end, steps = positions[-1], list(positions[-1].history)
    own, won = end.colors[seat], end.winner == seat
    counts = [game.board.counts() for game in positions if not game.bounce]
    leads = [left[own] - max(left[c] for c in end.colors if c != own) for left in counts]
    pushes = Counter(step.pushed for step in steps if step.seat == seat)
    pushers = {step.loser: (step.seat, step.turn) for step in steps if step.loser is not None}
    is_forced = {
        after.history.last.turn: all(
            before.play(move).history.last.pushed == own for move in before.legal_moves()
        )
        for before, after in pairwise(positions)
        if before.current == seat and after.history.last.pushed == own
    }
    misses = [step for step in steps if step.seat != seat and step.event(Returned)]
    bluffed = is_forced.get(fact.turn) is False and fact.color != own and not end.rules.face_up
    is_nobodys = fact.color not in end.colors and not end.rules.face_up
    went_out = pushers.get(seat) == (seat, fact.turn)
    return {
        Plot.CHASED: lambda: (
            end.colors[fact.other] == fact.color != own and pushes[fact.color] == fact.count > 1
        ),
        Plot.MISLED: lambda: is_nobodys and pushes[fact.color] == fact.count > 2,
        Plot.TRICKED: lambda: is_nobodys and pushes[fact.color] > 2 and not won,
        Plot.BLUFFED: lambda: bluffed,
        Plot.PUT_OUT: lambda: pushers[fact.other] == (seat, fact.turn) and fact.other != seat,
        Plot.LEFT: lambda: went_out and not is_forced[fact.turn],
        Plot.NO_WAY_OUT: lambda: went_out and is_forced[fact.turn],
        Plot.CAME_BACK: lambda: won and -min(leads) == fact.count >= 3,
        Plot.SPARED: lambda: won and any(step.board.counts()[own] == 1 for step in misses),
        Plot.HID: lambda: won and bluffed,
        Plot.SWEPT: lambda: len(pushers) > 1 and {by for by, _ in pushers.values()} == {seat},
        Plot.ONE_BALL: lambda: won and counts[-1][own] == 1,
        Plot.UNTOUCHED: lambda: won and all(step.pushed != own for step in steps),
        Plot.THREW: lambda: won and steps[-1].seat == seat and isinstance(steps[-1].move, Push),
        Plot.HELD_ON: lambda: won and counts[-1][own] == fact.count,
        Plot.CAME_CLOSE: lambda: (
            (steps[-1].loser, end.winner) == (seat, fact.other)
            and counts[-1][end.colors[end.winner]] == fact.count <= 2
        ),
        Plot.LED: lambda: not won and sum(lead > 0 for lead in leads) == fact.count > 2,
    }[fact.plot]()


def test_each_line_is_true_of_its_game_and_none_closes_more_than_a_third():
    closing, plots = Counter(), set()
    for record in games():
        story = Story(Replay(record))
        closing[story.highlight().plot] += 1
        for fact in story.highlight(), *story.facts():
            assert is_true(fact, record), (fact, record.seed)
            plots.add(fact.plot)
    assert max(closing.values()) <= len(games()) / 3
    assert plots >= set(Plot) - {Plot.SPARED}
    assert Plot.LEFT not in closing


def test_the_story_does_not_repeat_the_fact_of_its_closing_line():
    twins, seen = {Plot.TRICKED: Plot.MISLED, Plot.HID: Plot.BLUFFED}, set()
    for record in games()[:60]:
        story = Story(Replay(record))
        closing = story.highlight()
        if twin := twins.get(closing.plot):
            (untold,) = set(story.facts()) - set(story.other_facts())
            assert (untold.plot, untold.seat) == (twin, closing.seat)
            seen.add(closing.plot)
    assert seen == set(twins)


def test_whoever_has_lost_alone_to_a_gnome_mostly_hears_of_their_own_game():
    about_them = []
    for record in games()[::3]:
        loser, players = 1 - record.game().winner, list(record.players)
        players[loser] = Player("Anna")
        fact = Story(Replay(replace(record, players=tuple(players)))).highlight()
        assert is_true(fact, record)
        about_them.append(fact.seat == loser)
    assert sum(about_them) > len(about_them) * 2 / 3


def test_it_tells_who_put_whom_out_and_skips_spare_colors():
    moves = "joker e1", "joker e5", "lonely a5"
    assert told(replayed(LAST_BALLS, "joker lonely joker", *moves, colors="RGY")) == [
        "Anna put all the others out, one by one.",
        "Turn 1: Anna put Cili out.",
        "Turn 3: Anna put Bea out.",
    ]


def test_a_last_ball_is_bad_luck_only_when_no_move_would_spare_it():
    board = LONELY_REDS.replace("R . R . R", "R . . . .")
    forced, free = (
        replayed(board, "lonely side:YG", "lonely a1", free_swap=swap) for swap in (False, True)
    )
    assert told(forced) == ["What bad luck: Anna had to push their own last ball."]
    assert told(free) == ["Bea never lost a ball.", "Turn 1: Anna pushed their own last ball."]


@pytest.mark.parametrize(("aim", "plot"), [("d5", Plot.SPARED), ("c1", Plot.ONE_BALL)])
def test_a_miss_saves_a_last_ball_only_if_it_was_aimed_there(aim, plot):
    moves = "bounce e1", *[f"aim {aim}"] * 3, "joker a1"
    replay = replayed(LAST_BALLS, "bounce lonely joker", *moves, seed=seed_rolling(*[WILD] * 3))
    assert Story(replay).highlight() == Fact(plot, 1)


@pytest.mark.parametrize("face_up", [False, True])
def test_a_hunt_for_a_color_that_was_nobodys_is_told_where_that_was_a_secret(face_up):
    cards = "either:YG either:YG either:RY either:RG either:GB joker either:RG joker"
    moves = "either:YG a3", "either:RY a1", "either:YG b3", "either:RG b1", "either:GB c3"
    hunt = ["Anna spent 3 turns on green, which was nobody's."]
    assert story_lines(replayed(ROWS, cards, *moves, face_up=face_up), NAMES) == [
        *([] if face_up else hunt),
        "Bea went after Anna, and pushed 2 red balls.",
    ]


def test_a_bluff_works_if_another_color_looks_likelier_and_nobody_pushes_the_true_one():
    believed, seen_through = (
        replayed(ROWS, "either:RY either:RY joker", "either:RY a1", answer)
        for answer in ("joker a2", "joker b1")
    )
    assert Story(believed).facts() == [Fact(Plot.BLUFFED, 0, color=Color.YELLOW, turn=1)]
    assert story_lines(believed, NAMES) == ["Turn 1: Anna bluffed, and seemed to be yellow."]
    assert Story(seen_through).facts() == []


def test_a_forced_push_is_no_bluff():
    picture = "R R . . B\n. . . . .\n. . . . .\n. . . . .\nY Y . . ."
    assert Story(replayed(picture, "either:RG either:RG", "either:RG a1")).facts() == []
