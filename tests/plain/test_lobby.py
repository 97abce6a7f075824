"""The commands between games, and what is said there."""

import re

import pytest

from manogame import Rules
from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.settings import load_settings
from manogame.words.story import tell_finale
from tests.cli.running import first_moves, run, write_record
from tests.evening.tables import NoServer, acorn, finish, resumed, saved_moves, started, table
from tests.pictures import LAST_BALLS


def ended(*players):
    """The first of them has won."""
    client = table(LAST_BALLS, "joker", players=players)
    client.evening.play("joker e5")
    return client


def test_the_people_change_between_games_and_wins_stay_with_their_person(converse):
    client = ended()
    lines = "add Cili", "rest anna", "add bot:easy", "add ANNA", "up Anna", "remove Bea", "rematch"
    out = converse(client, *lines)
    assert "Next game: Bea, Cili.\nSitting out: Anna.\n" in out
    assert "Players: Anna, Cili, Pip (easy gnome)." in out
    assert "Score: Anna 1, Cili 0, Pip 0\n" in out
    assert load_settings()[0].players == read_players(["Anna", "Cili", "bot:easy"])


def test_a_fifth_person_waits_for_a_seat_and_gets_it_after_a_game(converse):
    client = ended()
    lines = "add Cili", "add Dani", "add Ede", "rule face-up", "rematch"
    out = converse(client, *lines, lambda: finish(client))
    assert out.index("Waiting for a seat: Ede.") < out.index("Players: Bea, Anna, Cili, Dani.")
    assert "Next game: Anna, Cili, Dani, Ede.\nWaiting for a seat: Bea.\n" in out


def test_a_name_is_changed_at_any_time_and_may_hold_spaces(converse):
    client = ended("Anna", "Anna Mária")
    lines = "rename anna mária Ｋis  Panni", "rename Anna Ancsa", "rematch", "rename Ancsa Anna B"
    out = converse(client, *lines)
    assert "Anna Mária is now called Ｋis Panni.\n" in out
    assert "Score: Ancsa 1, Ｋis Panni 0\n" in out
    assert out.count("Ancsa is now called Anna B.") == 1
    assert client.names == ("Ｋis Panni", "Anna B")


def test_rules_and_colors_change_between_games(converse):
    client = ended()
    lines = (
        "rule",
        "rule ７",
        "rule Free swap",
        "rule corner-push",
        "rule corner-push",
        "colors g r",
    )
    out = converse(client, *lines, "start")
    assert "  rule open-hands: Cards lie face up" in out
    assert "Next game: Bea (green), Anna (red).\n" in out
    assert "Bea is green. Anna is red." in out
    assert client.rules == Rules(7, face_up=True, free_swap=True)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("add anna", "is taken"),
        ("add", "A name is empty"),
        ("add bot:clever", "not a level"),
        ("rest Cili", 'Nobody here is called "Cili"'),
        ("rename Cili Dani", 'Nobody here is called "Cili"'),
        ("rename Anna", "A name is empty"),
        ("rename Anna bea", "is taken"),
        ("colors RR", "same color"),
        ("rule 6", "rule 5, rule 7"),
        ("remach", "Type help"),
        ("help", "  rest Anna: "),
    ],
)
def test_a_wrong_line_is_answered_and_changes_nothing(converse, line, answer):
    client = ended()
    assert answer in converse(client, line)
    assert (client.next, client.evening.next_rules) == (["Bea", "Anna"], Rules())


def test_during_a_game_someone_can_be_added_but_not_removed(converse):
    out = converse(acorn(), "add Cili", "remove Bea")
    assert "Waiting for a seat: Cili.\n" in out
    assert "wait until this game is over" in out


def test_the_finale_is_foretold_and_told_and_a_new_evening_follows(converse):
    client = finish(started(Setup(read_players(["Anna", "Bea"]), Rules(face_up=True), "acorn")))
    client.evening.person("Anna").wins = client.evening.person("Bea").wins = 2
    finales = []
    script = "rematch", lambda: finales.append(finish(client).finale), "start"
    before, _, after = converse(client, *script).partition(" is the champion of the evening!\n")
    assert "One win away from champion of the evening: Bea, Anna." in before
    (first, second), champion = tell_finale(finales[0]).rows, finales[0].champion
    assert before.endswith(f"\n\n{champion}")
    rows = f"Game 1, won by Anna: {first[1]}\nGame 2, won by {champion}: {second[1]}\n"
    assert after.startswith(rows)
    assert re.search("Type start for a new evening(.|\n)*Score: Anna 0, Bea 0\n", after)


def test_the_score_is_on_every_screen_once_someone_has_won_until_it_is_reset(converse):
    out = converse(ended(), "rule free-swap", "rematch", "a", "swap")
    assert "Turn 2: Anna.\nScore: Bea 0, Anna 1\n" in out
    assert "Score: Anna 0, Bea 0" in converse(ended(), "reset")


def test_three_people_hear_of_open_hands_after_their_first_secret_game_only(converse):
    client = finish(started(Setup(read_players(["Anna", "Bea", "Cili"]), seed="acorn")))
    assert converse(client, "up Anna").count("type rule open-hands") == 1
    client.evening.deal("fern")
    assert "open-hands" not in converse(finish(client))
    assert "open-hands" not in converse(ended())


def test_the_end_has_the_turning_point_the_code_and_the_review_of_replay(converse, tmp_path):
    ending, _, review = converse(finish(acorn()), "review").partition("or quit: ")
    path = write_record(tmp_path / "game.json", first_moves())
    assert "turning point" in ending
    assert f"replay {run('replay', path, '--code').out}" in ending
    lines = review.partition("Type rematch")[0].splitlines()
    assert any("The gnome would have" in line for line in lines)
    assert set(lines) <= set(run("replay", path, "--text", "--review").out.splitlines())


def test_a_host_gathers_the_first_table_with_the_same_commands(converse):
    client = LocalClient(Evening(Setup(())))
    client.host = NoServer()
    script = "start", lambda: client.evening.add("Bea", key="key"), "board", "add Anna", "up Anna"
    out = converse(client, *script, "link", "start")
    assert out.startswith(client.host.links[0] + "\n")
    assert out.count(client.host.links[0]) == 2
    for part in "Nobody is at the table yet.", "not 0.", "Type help", "At the table: Anna, Bea.":
        assert part in out
    assert "Pass to Anna." in out
    assert load_settings()[0].players == ()


@pytest.mark.parametrize(("lines", "for_good"), [([], False), (["quit"], True)])
def test_quit_closes_the_table_and_the_end_of_input_only_pauses_it(converse, lines, for_good):
    client = ended()
    client.host = NoServer()
    converse(client, *lines)
    assert client.host.closed_for_good is for_good


def test_a_game_whose_file_was_deleted_is_saved_again_on_leaving(converse, tmp_path):
    path = write_record(tmp_path / "game.json", first_moves(2))
    client = resumed(path)
    assert client.saving.path.as_posix() in converse(client, path.unlink, "quit")
    assert saved_moves(client.saving.path) == first_moves(2)
