import json
from hashlib import sha256
from pathlib import Path

import pytest

from manogame.review.replay import Replay
from manogame.words.story import closing_line, story_lines
from tests.cli.running import first_moves, run, write_record

pytestmark = pytest.mark.usefixtures("hasty_review")


@pytest.fixture
def game(tmp_path):
    return write_record(tmp_path / "game.json", first_moves())


@pytest.fixture
def code(game):
    status, out, err = run("replay", game, "--code")
    assert (status, err) == (0, "")
    (line,) = out.splitlines()
    return line


@pytest.mark.parametrize("flag", ["--json", "--text", "--code"])
def test_a_code_works_as_its_file_does_however_it_is_pasted(game, code, flag):
    pieces = f'"{code[:3]}', code[3:20].upper(), f'{code[20:30]}\n{code[30:]}".'
    assert run("replay", *pieces, flag) == run("replay", code, flag) == run("replay", game, flag)


def test_a_file_of_that_name_comes_first(code, tmp_path):
    write_record(tmp_path / code, [], players=[{"name": "Cili"}, {"name": "Dani"}])
    assert "Cili" in run("replay", code).out


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda code: code[:-1], "cut short or mistyped"),
        (lambda code: code.replace("mano1", "mano2"), "newer version, 2"),
        (lambda code: code * 9000, "too long"),
        (lambda code: "mano1.json", "no such file"),
        (lambda code: "villa-panda-419", "no such file"),
    ],
)
def test_what_cannot_be_opened_gets_its_cause(code, damage, cause):
    status, out, err = run("replay", damage(code))
    assert (status, out) == (1, "")
    assert cause in err


def test_an_empty_paste_is_told_what_to_give():
    assert run("replay", "")[::2] == (2, run("replay", "a.json", "b.json")[2])


@pytest.mark.parametrize(
    "arguments", ["--code --json", "--text --code", "--code --review", "game.json", "--seed 1"]
)
def test_arguments_that_do_not_go_together(game, arguments):
    assert run("replay", game, *arguments.split())[:2] == (2, "")


@pytest.mark.parametrize("flag", ["--code", "--review"])
def test_an_unfinished_game_keeps_its_secrets_unless_revealed(tmp_path, flag):
    game = write_record(tmp_path / "game.json", first_moves(1))
    status, out, err = run("replay", game, flag)
    assert (status, out) == (1, "")
    assert "--reveal" in err
    assert run("replay", game, flag, "--reveal").status == 0


def test_the_code_of_an_unfinished_game_is_no_way_round_that(tmp_path):
    game = write_record(tmp_path / "game.json", first_moves(1))
    code = run("replay", game, "--code", "--reveal").out.strip()
    assert json.loads(run("replay", code, "--json").out.splitlines()[0])["colors"] == [None] * 2


def test_a_review_adds_two_keys_and_the_text_tells_the_same(game):
    plain, lines = (
        [json.loads(line) for line in run("replay", game, "--json", *more).out.splitlines()]
        for more in ([], ["--review"])
    )
    story = run("replay", game, "--text", "--review").out
    better = [line["turn"] for line in lines if line.pop("better")]
    assert story.count("The gnome would have") == sum(turn < lines[-1]["turn"] for turn in better)
    assert better
    for line in lines:
        anna, bea = line.pop("chances")
        assert line["bounce"] or f"Chances to win: Anna {anna:.0%}, Bea {bea:.0%}." in story
    assert lines == plain
    assert "The turning point was turn" in story


def test_the_text_ends_with_the_story_that_the_app_tells(game):
    replay = Replay.of_file(Path(game))
    *_, ending = run("replay", game, "--text").out.partition(" wins!\n")
    story = [closing_line(replay, replay.names), *story_lines(replay, replay.names)]
    assert "\n".join([*story, "The turning point was turn"]) in ending


def test_a_game_of_endless_swaps_is_told_without_being_weighed(tmp_path, monkeypatch):
    monkeypatch.setattr("manogame.plain.story._MOST_MOVES", 5)
    status, out, _ = run("replay", write_record(tmp_path / "game.json", first_moves()), "--text")
    assert (status, "turning point" in out, "The same deal" in out) == (0, False, True)


def test_a_seed_says_first_that_gnomes_are_playing():
    assert run("replay", "--seed", "42").out.startswith("Gnomes are playing this deal.")


@pytest.mark.parametrize(
    ("arguments", "digest"),
    [
        ("42", "9613b9ee05b49153"),
        ("villa-panda-419 --players 4", "6d91af29ec606927"),
        ("oak --players 3 --size 7 --free-swap --easy-lonely --corner-push", "4301a7b1757449fc"),
        ("oak --colors GY", "594a091ec037d92f"),
    ],
)
def test_a_seed_gives_the_game_that_it_gave_in_earlier_releases(arguments, digest):
    lines = run("replay", "--json", "--seed", *arguments.split()).out.splitlines()
    moves = [json.loads(line)["move"] for line in lines[:-1]]
    assert sha256(",".join(moves).encode()).hexdigest()[:16] == digest
