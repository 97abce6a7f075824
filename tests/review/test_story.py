from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from manogame import Color, Rules, bots
from manogame.engine.events import Returned
from manogame.engine.moves import Push
from manogame.evening.match import Match, gnomes_answer
from manogame.evening.people import Finale, FinishedGame
from manogame.review.replay import Replay
from manogame.review.story import Fact, FactKind, Story, closing_facts
from manogame.storage.players import Player, read_players
from manogame.storage.record import Record
from manogame.words.story import closing_line, story_lines, tell_finale
from tests.evening.tables import acorn, finish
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
    for number in range(90):
        levels = Random(number).choices(["easy", "normal"], k=2 + number % 3)
        players = read_players([f"bot:{level}" for level in levels])
        match = Match(Record(str(number), Rules(face_up=number % 5 == 0), players))
        while (seat := match.current) is not None:
            level = levels[seat]
            match.play(*gnomes_answer(bots.create(level, number), level, match.view(seat)))
        records.append(match.record)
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
    owners = {color: owner for owner, color in enumerate(end.colors)}
    guesses = [
        (steps[at].seat, steps[at].turn, steps[at].pushed, None if guess == "nobody" else guess)
        for at, guess in record.guesses.items()
    ]
    were_right = [owners.get(color) == guess for by, _, color, guess in guesses if by == seat]
    guessed = (seat, fact.turn, fact.color, fact.guessed) in guesses
    guessed &= owners.get(fact.color) == fact.other
    seats = fact.guessed, fact.other
    return {
        FactKind.RIGHT_OWNER: lambda: guessed and fact.guessed == fact.other is not None,
        FactKind.RIGHT_NOBODY: lambda: guessed and seats == (None, None),
        FactKind.WRONG_OWNER: lambda: guessed and len(set(seats) - {None}) == 2,
        FactKind.WRONG_NOBODY: lambda: guessed and fact.guessed is None is not fact.other,
        FactKind.WRONG_SOMEBODY: lambda: guessed and fact.other is None is not fact.guessed,
        FactKind.FOOLED: lambda: any(
            (by, color) == (fact.other, own) and guess != seat for by, _, color, guess in guesses
        ),
        FactKind.DETECTIVE: lambda: were_right == [True] * fact.count and fact.count > 1,
        FactKind.JOKER: lambda: won and steps[-1].seat == seat and "joker" in record.moves[-1],
        FactKind.CLUNG_ON: lambda: sum(left[own] == 1 for left in counts[:-1]) == fact.count > 5,
        FactKind.QUICK: lambda: (
            won and sum(it.seat == seat and not it.bounce for it in steps) == fact.count < 7
        ),
        FactKind.CHASED: lambda: (
            end.colors[fact.other] == fact.color != own and pushes[fact.color] == fact.count > 1
        ),
        FactKind.MISLED: lambda: is_nobodys and pushes[fact.color] == fact.count > 2,
        FactKind.TRICKED: lambda: is_nobodys and pushes[fact.color] > 2 and not won,
        FactKind.BLUFFED: lambda: bluffed,
        FactKind.PUT_OUT: lambda: pushers[fact.other] == (seat, fact.turn) and fact.other != seat,
        FactKind.OWN_LAST_BALL: lambda: went_out and not is_forced[fact.turn],
        FactKind.NO_WAY_OUT: lambda: went_out and is_forced[fact.turn],
        FactKind.CAME_BACK: lambda: won and -min(leads) == fact.count >= 3,
        FactKind.SPARED: lambda: won and any(step.board.counts()[own] == 1 for step in misses),
        FactKind.HID: lambda: won and bluffed,
        FactKind.SWEPT: lambda: len(pushers) > 1 and {by for by, _ in pushers.values()} == {seat},
        FactKind.ONE_BALL: lambda: won and counts[-1][own] == 1,
        FactKind.UNTOUCHED: lambda: won and all(step.pushed != own for step in steps),
        FactKind.THREW: lambda: won and steps[-1].seat == seat and isinstance(steps[-1].move, Push),
        FactKind.HELD_ON: lambda: won and counts[-1][own] == fact.count > 1,
        FactKind.CAME_CLOSE: lambda: (
            (steps[-1].loser, end.winner) == (seat, fact.other)
            and counts[-1][end.colors[end.winner]] <= 2
        ),
        FactKind.LED: lambda: not won and sum(lead > 0 for lead in leads) == fact.count > 2,
    }[fact.kind]()


def test_each_line_is_true_of_its_game_and_none_closes_more_than_a_fifth():
    closing, kinds = Counter(), set()
    for record in games():
        story = Story(Replay(record))
        closing[story.closing_fact().kind] += 1
        for fact in *story._closing_candidates(), *story.facts():
            assert is_true(fact, record), (fact, record.seed)
            kinds.add(fact.kind)
    assert max(closing.values()) <= len(games()) / 5
    assert kinds >= set(FactKind) - {FactKind.SPARED}
    assert FactKind.OWN_LAST_BALL not in closing


def test_no_closing_line_repeats_within_an_evening_while_another_is_true():
    for start in range(0, 45, 9):
        evening = games()[start : start + 9]
        told = [fact.kind for fact, _ in closing_facts(tuple(map(FinishedGame, evening)))]
        for number, record in enumerate(evening):
            true = {fact.kind for fact in Story(Replay(record))._closing_candidates()}
            assert told[number] not in told[:number] or true <= set(told[:number])


def test_the_end_of_a_game_and_the_finale_have_the_same_closing_line():
    client, lines = acorn(), []
    while not client.finale:
        if client.is_over:
            client.evening.deal("acorn")
        lines.append(closing_line(Replay.of_client(finish(client)), client.names))
    words = tell_finale(client.finale)
    assert words.heading == f"{client.finale.champion} is the champion of the evening!"
    assert words.rows == [(it.winner, line) for it, line in zip(client.games, lines, strict=True)]
    assert len(set(lines)) == len(lines)


def guessing(green, blue, players=("Anna", "Bea")):
    """Anna pushes green, which is nobody's, Bea yellow, and Anna Bea's blue. Anna guesses twice."""
    record = prepared_record(LAST_BALLS, "joker lonely joker", players=players)
    guesses = {at: guess for at, guess in {0: green, 2: blue}.items() if guess is not None}
    return replace(record, moves=("joker a5", "joker e1", "lonely e5"), guesses=guesses)


def test_the_story_tells_who_guessed_what():
    assert story_lines(Replay(guessing(1, "nobody")), NAMES) == [
        "Turn 1: Anna thought green was Bea's, but it was nobody's.",
        "Turn 3: Anna thought blue was nobody's, but it was Bea's.",
        "Turn 3: Anna put Bea out.",
    ]


DETECTIVE = "Best detective: Anna, with 2 right guesses."
BLUFFER = "Best bluffer: Bea, who caused 1 wrong guess."


@pytest.mark.parametrize(
    ("records", "awards"),
    [
        ([guessing("nobody", 1), guessing(1, "nobody")], [DETECTIVE, BLUFFER]),
        ([guessing("nobody", 1), guessing(None, 1, ["Bea", "Anna"])], [DETECTIVE]),
        ([guessing("nobody", 1), guessing("nobody", 1, ["Bea", "Anna"])], []),
        ([guessing("nobody", 1, ["bot:hard", "Bea"]), guessing(None, 1)], []),
        ([guessing(None, "nobody", ["Anna", "bot:hard"])], []),
        ([guessing(None, "nobody", ["bot:hard", "Bea"])], [BLUFFER]),
        ([guessing(1, None)], []),
    ],
)
def test_an_award_goes_to_a_person_and_only_when_it_is_true_and_untied(records, awards):
    assert tell_finale(Finale("Anna", tuple(map(FinishedGame, records)))).awards == awards


def test_the_story_does_not_repeat_the_fact_of_its_closing_line():
    twins, seen = {FactKind.TRICKED: FactKind.MISLED, FactKind.HID: FactKind.BLUFFED}, set()
    for record, players in product(games()[::3], (["Anna", "bot:easy"], ["bot:easy", "Bea"])):
        story = Story(Replay(replace(record, players=read_players(players))))
        closing = story.closing_fact()
        if twin := twins.get(closing.kind):
            (untold,) = set(story.facts()) - set(story.other_facts())
            assert (untold.kind, untold.seat) == (twin, closing.seat)
            seen.add(closing.kind)
    assert seen == set(twins)


def test_whoever_has_lost_alone_to_a_gnome_mostly_hears_of_their_own_game():
    about_them = []
    for record in games()[::3]:
        loser, players = 1 - record.game().winner, list(record.players)
        players[loser] = Player("Anna")
        fact = Story(Replay(replace(record, players=tuple(players)))).closing_fact()
        assert is_true(fact, record)
        about_them.append(fact.seat == loser)
    assert sum(about_them) > len(about_them) * 2 / 3


def test_it_tells_who_put_whom_out_and_skips_spare_colors():
    moves = "joker e1", "joker e5", "lonely a5"
    assert told(replayed(LAST_BALLS, "joker lonely joker", *moves, colors="RGY")) == [
        "Anna never lost a ball.",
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


@pytest.mark.parametrize(("aim", "kind"), [("d5", FactKind.SPARED), ("c1", FactKind.UNTOUCHED)])
def test_a_miss_saves_a_last_ball_only_if_it_was_aimed_there(aim, kind):
    moves = "bounce e1", *[f"aim {aim}"] * 3, "joker a1"
    replay = replayed(LAST_BALLS, "bounce lonely joker", *moves, seed=seed_rolling(*[WILD] * 3))
    assert Story(replay).closing_fact() == Fact(kind, 1)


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
    assert Story(believed).facts() == [Fact(FactKind.BLUFFED, 0, color=Color.YELLOW, turn=1)]
    assert story_lines(believed, NAMES) == ["Turn 1: Anna bluffed, and seemed to be yellow."]
    assert Story(seen_through).facts() == []


def test_a_forced_push_is_no_bluff():
    picture = "R R . . B\n. . . . .\n. . . . .\n. . . . .\nY Y . . ."
    assert Story(replayed(picture, "either:RG either:RG", "either:RG a1")).facts() == []
