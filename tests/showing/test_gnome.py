import re
from dataclasses import replace
from itertools import pairwise
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from manogame import Game, Rules
from manogame.evening.setup import Setup
from manogame.showing import gnome
from manogame.showing.gnome import QUESTIONS, REMARKS, Mood, Topic, talk
from manogame.storage.players import read_players
from tests.evening.tables import at_keyboard, play_for_anyone, started
from tests.pictures import (
    LAST_BALLS,
    NAMES,
    WILD,
    WORKED,
    after,
    prepared,
    prepared_record,
    seed_rolling,
)

TWO_OF_EACH = """
    R R . Y Y
    . . . . .
    . . . . .
    . . . . .
    G G . B B
"""
MANY_GREEN = """
    G G G G G
    . . . . .
    R R R R R
    . . . . .
    B B B B B
"""
GREEN_CARDS = "either:RG either:YG either:RB either:YB either:GB joker"


def client_of(game, players=NAMES):
    """As much of a client as the gnome needs, in the first game of an evening."""
    seats = read_players(players[: len(game.hands)])
    return SimpleNamespace(view=game.view, games=[], is_over=False, seats=seats, names=NAMES)


def said(game, players=NAMES):
    return talk(client_of(game, players), game.view(None))


def is_about(topic, game, color="", name=""):
    wordings = {wording.format(color=color, name=name) for wording in REMARKS[topic]}
    return said(game) is not None and said(game).words in wordings


def turn_starts(seed, rules):
    """A game of random moves, as each turn begins."""
    game, chance = Game.new(2 + seed % 3, str(seed), rules), Random(seed)
    while moves := game.legal_moves():
        if not game.bounce:
            yield game
        game = game.play(chance.choice(moves))


def questions(game, turns=40):
    """The questions in a game of swaps, by turn."""
    asked = {}
    for _ in range(turns):
        if (heard := said(game)) and heard.is_question:
            asked[game.turn] = heard.words
        game = game.play("swap")
    return asked


def test_he_worries_at_a_colors_last_ball_but_one():
    game = prepared(TWO_OF_EACH, "joker joker").play("joker a5")
    assert is_about(Topic.ONE_LEFT, game, "green")
    assert said(game).mood is Mood.WORRIED


def test_he_blames_the_luck_for_a_third_missed_throw_and_is_silent_until_then():
    game = prepared(WORKED, "bounce", seed=seed_rolling(WILD, WILD, WILD))
    game = after(game, "bounce a5", "aim c2", "aim c2")
    assert said(game) is None
    assert is_about(Topic.MISSED, game.play("aim c2"))


def test_he_notices_the_second_swap_in_a_row():
    game = prepared(WORKED, free_swap=True).play("swap")
    assert said(game) is None
    assert is_about(Topic.SWAPS, game.play("swap"))


def test_he_notices_one_players_third_push_of_one_color():
    game = prepared(MANY_GREEN, GREEN_CARDS)
    game = after(game, "either:RG a1", "either:RB a3", "either:YG b1", "either:YB a5")
    assert said(game) is None
    assert is_about(Topic.AGAIN, game.play("either:GB c1"), "green", "Anna")


def test_a_color_that_was_nobodys_is_remarked_on_as_soon_as_he_may_speak():
    game = after(prepared(TWO_OF_EACH, "joker either:RB joker"), "joker a5", "joker b5")
    assert said(game) is None
    assert is_about(Topic.NOBODYS, game.play("either:RB a1"), "green")


def test_face_up_it_is_no_news_that_a_color_was_nobodys():
    assert said(prepared(LAST_BALLS, "joker").play("joker e1"))
    assert said(prepared(LAST_BALLS, "joker", face_up=True).play("joker e1")) is None


@pytest.mark.parametrize("rules", [Rules(), Rules(face_up=True), Rules(size=7, free_swap=True)])
def test_he_speaks_at_most_every_second_turn_and_never_says_a_thing_twice(rules):
    for seed in range(6):
        heard = [said(game) for game in turn_starts(seed, rules)]
        words = [each.words for each in heard if each]
        assert len(set(words)) == len(words) >= 2
        assert not any(first and second for first, second in pairwise(heard))


def test_he_says_the_same_whatever_the_secrets_are_and_whoever_listens():
    for seed in range(6):
        for game in turn_starts(seed, Rules()):
            other = replace(game, seed="other", colors=game.colors[::-1], deck=game.deck[::-1])
            assert talk(client_of(other), other.view(game.current)) == said(game)


def test_he_asks_a_few_questions_and_only_in_a_face_up_game():
    asked = questions(prepared(WORKED, free_swap=True, face_up=True))
    assert len(set(asked.values()) & set(QUESTIONS)) == 4
    assert questions(prepared(WORKED, free_swap=True)) == {}


@pytest.mark.parametrize("face_up", [False, True])
def test_in_a_whole_evening_he_repeats_nothing_and_speaks_in_every_game(face_up):
    client = started(Setup(read_players(NAMES[:3]), Rules(face_up=face_up), "0"))
    chance, heard = Random(3), []
    while not (client.finale and client.is_over):
        if client.is_over:
            client.evening.deal(str(len(heard)))
        live = {}
        while client.is_playing:
            play_for_anyone(client.evening, chance.choice(client.private_view().legal_moves()))
            live[client.at] = talk(client, client.view(None))
        late = [talk(client, client.view(None, steps + 1)) for steps in range(len(live))]
        assert late == list(live.values())
        heard.append(
            [re.sub("red|yellow|green|blue|Anna|Bea|Cili", "", it.words) for it in late if it]
        )
    sentences = [sentence for game in heard for sentence in game]
    assert len(heard) >= 5
    assert all(heard)
    assert len(set(sentences)) == len(sentences)


def test_telling_every_turn_of_a_long_game_reads_its_moves_once(monkeypatch):
    record = replace(prepared_record(WORKED, free_swap=True), moves=("swap",) * 400)
    client, occasions = at_keyboard(record), Mock(wraps=gnome._occasions)
    monkeypatch.setattr(gnome, "_occasions", occasions)
    heard = [talk(client, client.view(None, steps)) for steps in range(400)]
    assert any(heard)
    play_for_anyone(client.evening, "swap")
    assert talk(client, client.view(None)) is None
    assert occasions.call_count == 1


def test_the_questions_tell_nothing_of_the_seed_colors_or_cards():
    one = prepared(WORKED, "joker", colors="RB", seed="acorn", free_swap=True, face_up=True)
    other = prepared(WORKED, colors="GY", seed="moss", free_swap=True, face_up=True)
    assert questions(one, 20) == questions(other, 20)


def test_another_game_has_other_questions():
    one, other = (
        Game.new(2, seed, Rules(free_swap=True, face_up=True)) for seed in ("acorn", "moss")
    )
    assert questions(one, 20) != questions(other, 20)


def test_a_remark_comes_before_a_question_and_one_person_is_asked_nothing():
    game = prepared(MANY_GREEN, GREEN_CARDS, free_swap=True, face_up=True)
    assert not said(after(game, "swap", "swap")).is_question
    game = after(game, "either:RG a1", "swap")
    assert said(game).is_question
    assert said(game, ["Anna", "bot:easy"]) is None


def test_he_says_nothing_during_a_bounce_or_after_the_end():
    game = prepared(LAST_BALLS, "lonely lonely side:RG side:RY bounce joker", free_swap=True)
    game = after(game, "swap", "swap")
    assert said(game)
    assert said(game.play("bounce a1")) is None
    assert said(game.play("joker a1")) is None


def test_the_sheets_three_topics_come_with_twenty_more():
    assert len(set(QUESTIONS)) >= 23
    for topic in ("favorite fairy-tale character", "special powers", "dwarves fly"):
        assert any(topic in question for question in QUESTIONS)
