from manogame import Game, Rules
from manogame.words.stories import QUESTIONS, story_question
from tests.pictures import LAST_BALLS, WORKED, after, prepared


def asked(game, turns=140):
    """The question, or None, at each turn of a game of swaps."""
    questions = []
    for _ in range(turns):
        questions.append(story_question(game.view(None)))
        game = game.play("swap")
    return questions


def test_the_sheets_three_topics_come_with_twenty_more():
    assert len(set(QUESTIONS)) >= 23
    for topic in ("favorite fairy-tale character", "special powers", "dwarves fly"):
        assert any(topic in question for question in QUESTIONS)


def test_the_gnome_asks_now_and_then_and_never_twice():
    questions = asked(prepared(WORKED, free_swap=True))
    assert sorted(filter(None, questions)) == sorted(QUESTIONS)
    assert 3 <= len(list(filter(None, questions[:20]))) <= 10


def test_the_questions_tell_nothing_of_the_seed_colors_or_cards():
    one = prepared(WORKED, "joker", colors="RB", seed="acorn", free_swap=True)
    assert asked(one) == asked(prepared(WORKED, colors="GY", seed="moss", free_swap=True))


def test_another_game_has_other_questions():
    one, other = (Game.new(2, seed, Rules(free_swap=True)) for seed in ("acorn", "moss"))
    assert asked(one, 20) != asked(other, 20)


def test_nobody_is_asked_during_a_bounce_or_after_the_end():
    game = prepared(LAST_BALLS, "lonely lonely side:RG side:RY bounce joker", free_swap=True)
    game = after(game, "swap", "swap")
    assert story_question(game.view(None))
    assert story_question(game.play("bounce a1").view(None)) is None
    assert story_question(game.play("joker a1").view(None)) is None
