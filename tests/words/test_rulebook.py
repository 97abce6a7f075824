from manogame import Rules
from manogame.words.rulebook import rules_of, switch_rule


def told(**switches):
    return " ".join(paragraph for _, paragraph in rules_of(Rules(**switches)))


def test_the_usual_game_has_secrets_a_duty_to_play_a_guess_and_a_champion():
    for words in "secretly", "you must", "guess", "three games":
        assert words in told()


def test_a_face_up_game_has_no_secret_and_no_guess():
    text = told(face_up=True, open_hands=True)
    assert ("secret" in text, "guess" in text, "lie face up" in text) == (False, False, True)


def test_with_a_free_swap_nobody_must_play():
    assert "must" not in told(free_swap=True)


def test_a_house_rule_is_told_only_when_it_is_on():
    assert switch_rule("corner_push") in told(corner_push=True)
    assert switch_rule("corner_push") not in told()
