"""Wrong arguments, the default command, and the language."""

import gettext
import json
import re

import pytest

from manogame.cli.commands import program
from manogame.words.language import spoken
from tests.cli.running import ACORN, run, saved
from tests.tools import needs

WRONG = {
    "play Anna": "2 to 4 players, not 1",
    "play A B C D E": "2 to 4 players, not 5",
    "play Anna ANNA": 'same name, "ANNA"',
    "play Anna ": "name is empty",
    "play Anna Abcdefghijklmnopq": "up to 16 characters",
    "play Anna B\x1b[2J": "control or invisible",
    "play Anna bot:wise": '"wise" is not a level',
    "play --size 6": "'6' is not one of '5', '7'",
    "play A B --colors RR": "same color",
    "play A B C --colors RB": "3 players need 3 colors",
    "play --colors RX": "R, Y, G and B",
    "play --colors R": "2 players need 2 colors",
    "--seed ": "seed is empty",
    "--seed " + "x" * 101: "up to 100 characters",
    "--seed": "requires an argument",
    "play A B --colors RGB": "2 players need 2 colors",
    "Anna Bea": "No such command 'Anna'",
    "--plain=yes": "does not take a value",
    "--sead 4": "No such option '--sead'",
    "--lang de": "'de' is not one of 'en', 'hu'",
    "resum": "Did you mean",
    "\x1b[2J": "No such command",
    "resume a \x1b[2J": "extra argument (?[2J)",
    "replay --text --json": "not both",
    "replay a.json --seed 1": "a file or --seed",
    "replay --size 7": "add --seed",
    "replay --seed 1 --players 5": "'2', '3', '4'",
    "simulate --bots easy": "2 to 4 players, not 1",
    "simulate --bots easy,wise": '"wise" is not a level',
    "simulate --games 0": 'from 1 to 1000000000, not "0"',
    "simulate --jobs many": 'not "many"',
}


@pytest.mark.parametrize(("command", "cause"), WRONG.items())
def test_a_wrong_argument_gets_status_2_and_its_cause(command, cause, home):
    status, out, err = run(*command.split(" "))
    assert (status, out) == (2, "")
    assert cause in err
    assert len(err.splitlines()) == 2
    assert err.replace("\n", "").isprintable()
    assert not home.exists()


@pytest.mark.parametrize(
    "command",
    [
        "--seed 42",
        "--seed=42 --plain",
        "--lang en --seed 42",
        "--seed 42 play",
        "--plain play --seed 42 --lang en",
    ],
)
def test_options_alone_mean_play(command, home):
    assert run(*command.split(), piped=["1"]).status == 0
    assert saved(home)["seed"] == "42"
    assert saved(home)["players"] == [{"name": "Player 1"}, {"name": "Player 2"}]


def test_a_seed_or_a_name_may_be_a_commands_name(home):
    run("--seed", "replay", "--", "rules", "-x", piped=["1"])
    assert saved(home)["seed"] == "replay"
    assert saved(home)["players"] == [{"name": "rules"}, {"name": "-x"}]


def test_the_rule_flags_reach_the_game(home):
    flags = ["--size", "7", "--free-swap", "--easy-lonely", "--corner-push", "--colors", "gy"]
    run(*ACORN, *flags, piped=["swap"])
    switches = ["face_up", "free_swap", "easy_lonely", "corner_push"]
    assert saved(home)["rules"] == {"size": 7} | dict.fromkeys(switches, True)
    assert saved(home)["deal"] == {"colors": ["G", "Y"]}


@pytest.mark.parametrize("name", ["Zsófi", "小明", "[/", "[red]x", "%s{0}"])
def test_an_odd_name_shows_as_typed(name):
    assert f"{name} plays Joker." in run("play", name, *ACORN[2:], piped=["joker a1"]).out


def test_the_language_is_the_flags_then_the_settings_then_the_locales(home, monkeypatch):
    def language_of(command):
        run(*command.split())
        return spoken()

    assert language_of("--lang hu resume") == language_of("resume --lang=hu") == "hu"
    assert language_of("resume") == "en"
    monkeypatch.setenv("LANGUAGE", "hu_HU")
    assert language_of("resume") == "hu"
    home.mkdir()
    (home / "settings.json").write_text('{"language": "en"}')
    assert language_of("resume") == "en"
    assert language_of("resume --lang hu") == "hu"


def test_click_says_exactly_the_messages_that_are_listed_for_the_catalog(monkeypatch):
    needs("babel")
    from tests import catalog

    said = set()

    def note(domain, message, *plural):
        said.add((domain, message))
        return message

    monkeypatch.setattr(gettext, "dgettext", note)
    monkeypatch.setattr(gettext, "dngettext", note)
    for command in *WRONG, "--help", *(f"{name} --help" for name in program.commands):
        run(*command.split(" "))
    listed = {catalog.forms(message)[0] for message in catalog.SAID_BY_CLICK}
    assert said == {("manogame", message) for message in listed - {"OPTIONS"}}


def test_damaged_settings_get_a_note_and_the_game_goes_on(home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    status, out, err = run(*ACORN, piped=["joker a1"])
    assert status == 0
    assert "Anna plays Joker." in out
    assert re.fullmatch(r"Default settings are in use\. .*settings\.json.*\n", err)


@pytest.mark.parametrize("seed", [["--seed", "-5"], ["--seed", "--x"], ["--seed=--plain"]])
def test_a_seed_may_still_begin_with_a_dash(seed, home):
    run(*seed, piped=["1"])
    assert saved(home)["seed"] == seed[-1].removeprefix("--seed=")


@pytest.mark.parametrize(
    "command",
    ["play A B --save g.json", "replay --seed 1 --json", "simulate --games 1 --json", "rules"],
)
def test_open_hands_go_wherever_rule_flags_go(command, tmp_path):
    status, out, _ = run(*command.split(), "--open-hands")
    assert status == 0
    if command.startswith("play"):
        assert json.loads((tmp_path / "g.json").read_bytes())["rules"]["open_hands"] is True
        hands = json.loads(run("replay", "g.json", "--json").out)["hands"]
        assert None not in hands[0] + hands[1]
    elif command.startswith("simulate"):
        assert json.loads(out)["rules"]["open_hands"] is True
    elif command == "rules":
        assert "(--open-hands)" in out


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("Anna Bea", 'Try "manogame play Anna Bea", or "manogame --help".'),
        ("--size 6", 'Try "manogame play Anna bot:normal", or "manogame play --help".'),
        ("rules $(x)", 'Try "manogame rules --face-up", or "manogame rules --help".'),
    ],
)
def test_each_command_has_one_hint_that_repeats_nothing_typed(typed, hint):
    assert run(*typed.split()).err.splitlines()[1] == hint


@pytest.mark.parametrize("text", ["{0}{x.y}", "%s%(a)s", "[/red]", "$(x)"])
def test_a_wrong_move_or_value_is_repeated_as_text(text):
    assert text in run(*ACORN, piped=[text]).err
    assert text in run("simulate", "--games", text).err
