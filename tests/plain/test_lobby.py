"""The words between games, and what is said there."""

import re
from functools import partial

import pytest

from manogame import Rules
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.settings import load_settings
from tests.evening.tables import finish, started
from tests.net.clients import play, settled


def ended(*players):
    return finish(started(Setup(read_players(players or ["Anna", "Bea"]), seed="acorn")))


def test_the_company_changes_between_games_and_wins_stay_with_their_person(converse):
    place = ended()
    words = "add Cili", "rest anna", "add bot:easy", "add ANNA", "up Anna", "remove Bea", "rematch"
    out = converse(place, *words)
    assert "Next game: Bea, Cili.\nSitting out: Anna.\n" in out
    assert "Players: Cili, Anna, Pip (easy gnome)." in out
    assert place.score == (0, 1, 0)
    assert load_settings()[0].players == place.players


def test_rules_and_colors_change_between_games(converse):
    place = ended()
    words = "rule", "rule 7", "rule Free swap", "rule corner-push", "rule corner-push", "colors g r"
    out = converse(place, *words, "start")
    assert "  rule open-hands: Cards lie face up" in out
    assert "Next game: Bea (green), Anna (red).\n" in out
    assert "Bea is green. Anna is red." in out
    assert place.rules == Rules(7, face_up=True, free_swap=True)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("add anna", "is taken"),
        ("add", "A name is empty"),
        ("add bot:clever", "not a level"),
        ("rest Cili", 'Nobody here is called "Cili"'),
        ("colors RR", "same color"),
        ("rule 6", "rule 5, rule 7"),
        ("remach", "Type help"),
        ("help", "  rest Anna: "),
    ],
)
def test_a_wrong_line_is_answered_and_changes_nothing(converse, line, answer):
    place = ended()
    before = place.state.roster
    assert answer in converse(place, line)
    assert place.state.roster == before


def test_the_lobbys_words_wait_until_the_game_is_over(converse):
    place = started(Setup(read_players(["Anna", "Bea"])))
    assert "wait until this game is over" in converse(place, "add Cili")


def test_the_champion_is_foretold_and_crowned(converse):
    place, said = ended(), []
    while not place.state.champion:
        place.controls.deal()
        place.move_on()
        said.append(converse(finish(place)))
    assert place.state.champion in re.search("One win away from champion.*", said[-2])[0]
    assert f"{place.state.champion} is the champion of the evening!" in said[-1]


def test_three_people_hear_of_open_hands_after_their_first_secret_game_only(converse):
    place = ended("Anna", "Bea", "Cili")
    assert converse(place, "up Anna").count("type rule open-hands") == 1
    place.controls.deal()
    place.move_on()
    assert "open-hands" not in converse(finish(place))
    assert "open-hands" not in converse(ended())


def test_a_host_gathers_the_first_table_with_the_same_words(converse, room):
    host = room.host()
    arrive = partial(room.join, host.links[0], name="Bea")
    out = converse(settled(host), "start", arrive, "board", "add Anna", "up Anna", "link", "start")
    assert out.startswith(host.links[0] + "\n")
    assert out.count(host.links[0]) == 2
    for part in "Nobody is at the table yet.", "not 0.", "Type help", "At the table: Anna, Bea.":
        assert part in out
    assert "Pass to Anna." in out
    assert load_settings()[0].players == ()


@pytest.mark.parametrize(
    ("moves", "lines", "word"),
    [(2, ["quit"], "paused"), (None, [], "paused"), (None, ["quit"], "closed")],
)
def test_only_quit_between_games_closes_the_table(converse, room, moves, lines, word):
    host, anna, bea = room.table()
    play([anna, bea], moves)
    out = converse(settled(host), *lines)
    assert anna.expect(word)
    assert ("manogame resume" in out) == (word == "paused")
