import pytest

from manogame.showing.moments import in_words, moments, seconds
from tests.pictures import HIT, LAST_BALLS, NAMES, WILD, WORKED, after, prepared, seed_rolling


def shown(game, own=False, guess=None):
    return moments(game.history.last, game.view(None), NAMES, own, guess)


def acts(game, own=False):
    return " ".join(moment.act for moment in shown(game, own))


def test_a_push_shows_its_card_then_its_target_and_ones_own_is_brief():
    game = prepared(WORKED, "joker").play("joker b1")
    assert (acts(game), acts(game, own=True)) == ("card point sink", "card sink")
    assert seconds(game.history.last, game.view(None)) == pytest.approx(2.85)


def test_the_table_is_called_before_the_first_throw_alone():
    game = prepared(WORKED, "bounce", seed=seed_rolling(WILD, WILD, WILD))
    game = after(game, "bounce a5", "aim c2")
    assert acts(game) == "call point throw fall"
    assert acts(game.play("aim c2"), own=True) == "throw fall"
    assert acts(after(game, "aim c2", "aim c2"), own=True) == "throw fall rest"


def test_a_landing_against_the_odds_is_cheered():
    game = prepared(WORKED, "bounce", seed=seed_rolling(HIT)).play("bounce a5")
    assert shown(game.play("aim e3"))[-1].say == "It lands at e3! What a lucky throw!"
    assert shown(game.play("aim b4"))[-1].say == "It lands at b4!"


@pytest.mark.parametrize("guess", [None, 1, "nobody"])
def test_nothing_before_the_reveal_tells_whose_a_last_ball_was(guess):
    def until_the_reveal(colors):
        game = prepared(LAST_BALLS, "joker", colors=colors).play("joker e1")
        assert acts(game) == "card call sink turn reveal"
        return [moment._replace(event=None) for moment in shown(game, guess=guess)[:-1]]

    assert until_the_reveal("RBG") == until_the_reveal("RYG") == until_the_reveal("YBG")


def test_a_face_up_game_does_not_ask_whose_a_ball_is():
    game = prepared(LAST_BALLS, "joker", colors="RYG", face_up=True).play("joker e1")
    assert acts(game) == "card call sink reveal"
    assert shown(game)[1].say == "Anna pushes the last yellow ball!"


def test_a_forced_last_ball_is_told_in_words_too():
    game = prepared(LAST_BALLS.replace("G", "."), "either:RG side:RB").play("either:RG a1")
    told = in_words(game.history.last, game.view(None), NAMES)
    assert "Anna had no other ball to push!" in told
    assert shown(game)[-1].banner == "No way out!"


@pytest.mark.parametrize(
    ("colors", "outcome"),
    [
        ("RYG", ["Bea was yellow, and is out.", "Anna guessed right!"]),
        ("RGY", ["Cili was yellow, and is out.", "Anna guessed wrong."]),
        ("YRG", ["Anna was yellow, and is out."]),
    ],
)
def test_a_guess_is_heard_before_the_card_turns_and_judged_after_it(colors, outcome):
    game = prepared(LAST_BALLS, "joker", colors=colors).play("joker e1")
    told = ["Anna guesses that Bea is yellow.", *outcome]
    assert [moment.say for moment in shown(game, guess=1)[-2:]] == [told[0], " ".join(outcome)]
    assert list(in_words(game.history.last, game.view(None), NAMES, 1))[2:] == told
