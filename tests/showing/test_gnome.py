from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from manogame import Game, Rules
from manogame.showing.gnome import Mood, talk
from manogame.words.stories import QUESTIONS, REMARKS, Topic
from tests.pictures import LAST_BALLS, NAMES, WILD, WORKED, after, prepared, seed_rolling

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


def said(game, asks=False):
    return talk(game.view(None), NAMES, asks)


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


def questions(game, turns=140):
    """The questions in a game of swaps, by turn."""
    asked = {}
    for _ in range(turns):
        if (heard := said(game, asks=True)) and heard.is_question:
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
        heard = [said(game, asks=True) for game in turn_starts(seed, rules)]
        words = [each.words for each in heard if each]
        assert len(set(words)) == len(words) >= 2
        assert not any(first and second for first, second in pairwise(heard))


def test_he_says_the_same_whatever_the_secrets_are_and_whoever_listens():
    for seed in range(6):
        for game in turn_starts(seed, Rules()):
            other = replace(game, seed="other", colors=game.colors[::-1], deck=game.deck[::-1])
            assert talk(other.view(game.current), NAMES, True) == said(game, asks=True)


def test_he_asks_now_and_then_and_never_twice():
    asked = questions(prepared(WORKED, free_swap=True))
    assert sorted(asked.values()) == sorted(QUESTIONS)
    assert 3 <= sum(turn <= 20 for turn in asked) <= 10


def test_the_questions_tell_nothing_of_the_seed_colors_or_cards():
    one = prepared(WORKED, "joker", colors="RB", seed="acorn", free_swap=True)
    other = prepared(WORKED, colors="GY", seed="moss", free_swap=True)
    assert questions(one, 20) == questions(other, 20)


def test_another_game_has_other_questions():
    one, other = (Game.new(2, seed, Rules(free_swap=True)) for seed in ("acorn", "moss"))
    assert questions(one, 20) != questions(other, 20)


def test_a_remark_comes_before_a_question_and_one_person_is_asked_nothing():
    game = prepared(MANY_GREEN, GREEN_CARDS, free_swap=True)
    assert not said(after(game, "swap", "swap"), asks=True).is_question
    game = after(game, "either:RG a1", "swap")
    assert said(game, asks=True).is_question
    assert said(game, asks=False) is None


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
