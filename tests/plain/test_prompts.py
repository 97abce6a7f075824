"""What is said to people at a keyboard."""

import re

import pytest

from manogame.plain.commands import GAME_COMMANDS, KEYBOARD_COMMANDS, PEOPLE_COMMANDS
from manogame.storage.settings import load_settings
from tests.cli.running import ACORN, ANNAS_SECRETS, first_moves, run, saved, write_record

pytestmark = pytest.mark.usefixtures("hasty_review")
FACE_UP = *ACORN, "--face-up"
MOSS = "play", "Anna", "Bea", "--seed", "moss"  # Anna holds a bounce card


def test_a_turn_says_the_board_in_words_and_lists_the_moves_by_color():
    assert (
        "Turn 1: Anna.\n"
        "The board, from column a to e:\n"
        "Row 1: blue, empty, yellow, yellow, red.\n"
        "Row 2: green, yellow, red, red, red.\n"
        "Row 3: green, red, yellow, blue, blue.\n"
        "Row 4: blue, blue, green, green, empty.\n"
        "Row 5: green, yellow, empty, empty, empty.\n"
        "Balls left: 5 red, 5 yellow, 5 green, 5 blue.\n"
        "Either-or (either:RB): Push a ball that is red or blue.\n"
        "  red: 2) e1, 3) c2, 4) d2, 5) e2, 6) b3\n"
        "  blue: 1) a1, 7) d3, 8) e3, 9) a4, 10) b4\n"
        "Joker: Push any ball.\n"
        "  red: 14) e1, "
    ) in run(*FACE_UP, typed=[]).out


def test_a_card_that_cannot_be_played_says_why_and_a_last_ball_is_marked():
    out = run(*FACE_UP, typed=first_moves()).out
    assert "No ball is lonely.\n  1) swap both cards\n" in out
    assert " ball!\n" in out
    assert "guess" not in out


def test_the_board_is_said_again_only_when_asked_for():
    assert run(*FACE_UP, typed=["1", "1"]).out.count("Row 1:") == 1
    assert "Row 1: empty, empty, yellow" in run(*FACE_UP, typed=["1", "board"]).out


def test_a_wrong_line_gets_the_reason_and_the_prompt_again(home):
    status, out, _ = run(*FACE_UP, typed=["joker b1", "", "joker a1"])
    assert status == 0
    assert "b1 is empty.\nAnna, your move: Anna, your move: Anna plays Joker." in out
    assert saved(home)["moves"] == ["joker a1"]


def test_a_hole_alone_plays_the_one_move_that_it_can_mean(home):
    out = run(*FACE_UP, typed=["a1", "C1"]).out
    assert "Type a number: 1) either:RB a1, 11) joker a1.\n" in out
    assert saved(home)["moves"] == ["joker c1"]
    assert run(*FACE_UP, piped=["c1"]).status == 1


def test_a_face_up_game_offers_no_tally_and_no_percentage():
    out = run(*MOSS, "--face-up", typed=["help", "bounce b3", "hint"]).out
    assert "Best: " in out
    assert not re.search("%|pushes:", out)


def test_the_hint_names_a_move_by_its_number_and_plays_nothing(home):
    number, move = re.search(
        r"Hint: (\d+)\) (.+?)\. \w", run(*FACE_UP, typed=["hint"]).out
    ).groups()
    assert not (home / "saves").exists()
    run(*FACE_UP, typed=[number])
    assert saved(home)["moves"] == [move]


def test_undo_goes_back_past_the_gnome_and_the_file_follows(home):
    out = run("play", "Anna", "bot:easy", "--seed", "acorn", typed=["1", "1", "undo"]).out
    assert "The turn is taken back.\n\nTurn 3: Anna.\nThe board" in out
    assert len(saved(home)["moves"]) == 2


def test_a_secret_game_has_no_undo(home):
    assert "no take-back" in run(*ACORN, typed=["a", "1", "undo"]).out
    assert len(saved(home)["moves"]) == 1


def test_only_the_seats_letter_opens_a_hand():
    out = run(
        *ACORN, typed=["", "1", "b", "joker a1", "hand", "color", "moves", "hint", "board"]
    ).out
    assert not [secret for secret in ANNAS_SECRETS if secret in out]
    assert out.count("That is secret") == 4


def test_a_screen_that_cannot_clear_scrolls_the_hand_away_and_says_so_once():
    out = run(*ACORN, typed=["a", "1", "B", "1", "a"]).out
    assert out.count("scrollback") == 1
    assert out.count("your move: " + "\n" * 24) == 3


def test_everyone_may_watch_a_bounce_so_a_secret_needs_a_new_hand_over():
    out = run(*MOSS, typed=["a", "bounce b3", "moves", "color", "a"]).out
    bounce, asked, secret = out.partition("Anna lifts")[2].partition("Pass to Anna")
    assert asked
    assert bounce.count("% chance") >= 2
    color = re.search(r"Anna is \w+\.", secret)[0]
    assert color not in bounce


def test_after_a_miss_the_same_aims_are_not_listed_again():
    out = run(*MOSS, "--face-up", typed=["bounce b3", "1", "1", "1"]).out
    assert "Tries left: 2. Choose from the same list.\nAnna, your move:" in out


def test_a_game_resumed_in_a_bounce_opens_on_a_hand_over(tmp_path):
    path = write_record(tmp_path / "game.json", ["bounce b3"], seed="moss")
    out = run("resume", path, typed=[]).out
    assert out.index("Anna lifts") < out.index("Pass to Anna")
    assert "Your color" not in out


def test_the_players_are_asked_for_and_offered_the_next_time(home):
    out = run("--plain", typed=["x" * 17, "Anna", "", "ANNA", "bot:easy", "", "1"]).out
    assert "too long" in out
    assert "is taken" in out
    assert saved(home)["players"] == [{"name": "Anna"}, {"name": "Pip", "bot": "easy"}]
    assert "Players: Anna, Pip (easy gnome)." in run(typed=[""]).out


def test_the_lang_flag_is_not_saved():
    run(*ACORN, "--lang", "hu", typed=[])
    settings, _ = load_settings()
    assert (settings.language, len(settings.players)) == (None, 2)


def test_the_last_human_out_may_watch_the_gnomes_or_skip_to_the_end(tmp_path):
    players = [{"name": "Anna"}, *({"name": name, "bot": "easy"} for name in "BCD")]

    def rest_after(answer):
        path = write_record(tmp_path / "game.json", first_moves(23, players=4), players=players)
        return run("resume", path, typed=[answer]).out.partition("skip to the end:")[2]

    watched, skipped = rest_after("1"), rest_after("2")
    assert watched.endswith(skipped.strip() + "\n")
    assert " wins!" in skipped
    assert skipped.count(" plays ") == 1 < watched.count(" plays ")


def test_a_wrong_line_at_a_hand_over_is_told_what_to_type():
    assert "That does not work here. Type A, or help." in run(*ACORN, typed=["2"]).out


def test_a_player_is_told_again_the_turns_that_were_cleared_away():
    typed = ["a", "joker a1", "b", "side:RY d1", "c"]
    *_, cilis_turn = run("play", "Anna", "Bea", "Cili", "--seed", "acorn", typed=typed).out.split(
        "Type C"
    )
    assert "Anna pushes the blue ball at a1." in cilis_turn
    assert "Bea pushes" not in cilis_turn


def test_the_gnome_remarks_on_anyones_turn_but_asks_nothing_of_a_lone_person():
    out = run("play", "Anna", "bot:easy", "--seed", "acorn", typed=["1"] * 40).out
    remarks = re.findall("The gnome says: .*", out)
    assert 0 < len(remarks) == len(set(remarks))
    assert "The gnome asks" not in out


def test_help_lists_every_command_and_every_command_works():
    commands = [*GAME_COMMANDS, *KEYBOARD_COMMANDS, *PEOPLE_COMMANDS, "rules", "help", "quit"]
    out = run(*ACORN, typed=["a", "？", *commands[:-2]]).out
    assert (
        re.findall(r"^  ([\w ]+): ", out.partition("also type:")[2], re.M)[: len(commands)]
        == commands
    )
    assert not re.search("is not a move|does not work here", out)


def test_rules_are_those_of_this_game_and_work_at_a_hand_over():
    secret, face_up = (run(*game, typed=["rules"]).out for game in (ACORN, FACE_UP))
    assert "Lonely ball: Push a ball" in secret
    assert "secretly owns" in secret
    assert "secretly" not in face_up


def test_a_story_question_stands_alone_and_x_stops_the_gnome_for_good():
    out = run(*FACE_UP, typed=["1", "1", "x", *["1"] * 8]).out
    assert (
        len(re.findall(r"\n\nThe gnome asks: .*[?!.]\n\n", out)) == out.count("The gnome asks") == 1
    )
    settings, _ = load_settings()
    assert (settings.stories, len(settings.players)) == (False, 2)
    assert "The gnome" not in run(*FACE_UP, typed=["1", "1"]).out


def test_bytes_that_are_not_utf_8_are_named_and_the_game_goes_on(home):
    assert "That is not UTF-8 text." in run(*FACE_UP, typed=b"\xff1\njoker a1\n").out
    assert saved(home)["moves"] == ["joker a1"]


def test_no_line_of_numbered_moves_is_wider_than_80_columns():
    out = run(*MOSS, "--size", "7", "--face-up", "--lang", "hu", typed=["1"] * 30).out
    lists = re.findall(r"^  .*\d\) [a-g]\d, .*", out, re.M)
    assert 60 < max(map(len, lists)) <= 80
