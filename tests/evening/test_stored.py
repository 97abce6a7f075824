"""What a saved game keeps of its evening and its link."""

import errno
import json
import os
import shutil

import pytest

from manogame.evening.client import LocalClient
from manogame.evening.saved_games import delete, last_evening, summaries, to_continue
from manogame.evening.setup import Setup
from manogame.storage import hosted
from manogame.storage.players import read_players
from manogame.words.evening import score_line
from manogame.words.leaving import farewell, save_warning
from tests.evening.tables import finish, play_for_anyone, resumed, started, table
from tests.net.socketless import Table
from tests.pictures import LAST_BALLS
from tests.storage.files import FIXTURES, failing

KEPT = FIXTURES / "evening-v1"


def won_by_bea():
    return table(LAST_BALLS, "joker", "joker a1")


def test_a_single_game_at_one_keyboard_is_saved_with_no_evening():
    client = finish(started(Setup(read_players(["Anna", "bot:easy"]), colors="RB")))
    assert "evening" not in json.loads(client.saving.path.read_bytes())


def test_a_rematch_that_is_left_before_its_first_move_keeps_the_score():
    client = won_by_bea()
    client.evening.deal()
    assert to_continue().path == client.saving.path
    assert [(it.name, it.wins) for it in last_evening().people] == [("Bea", 1), ("Anna", 0)]


def test_an_evening_that_is_left_at_the_end_screen_keeps_the_score():
    client = won_by_bea()
    assert "resume" in farewell(client)
    assert score_line(resumed(client.saving.path)) == "Score: Anna 0, Bea 1"
    assert [(it.name, it.wins) for it in last_evening().people] == [("Bea", 1), ("Anna", 0)]


def test_guests_are_not_offered_as_the_last_players_at_this_keyboard():
    Table.open().begin("Anna", "Bea")
    assert last_evening() is None


@pytest.mark.parametrize("by_the_menu", [False, True])
def test_a_game_that_ended_on_a_full_disk_is_saved_once_there_is_room(monkeypatch, by_the_menu):
    client = started(Setup(read_players(["Anna", "Bea"]), seed="acorn"))
    play_for_anyone(client.evening)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.ENOSPC))
        finish(client)
        client = LocalClient(client.evening.new_lobby()) if by_the_menu else client
        client.evening.deal()
        assert "disk is full" in save_warning(client.saving)
    finish(client)
    assert (len(list(summaries(finished=True))), list(summaries(finished=False))) == (2, [])
    assert save_warning(client.saving) is None


def first_person(**changes):
    return lambda keys: keys["evening"]["people"][0].update(changes)


def in_evening(**changes):
    return lambda keys: keys["evening"].update(changes)


SPOILS = [
    first_person(wins="1"),
    first_person(wins=-1),
    first_person(name="\ud800"),
    first_person(name="\x1b[2J"),
    first_person(name="Bea"),
    first_person(seat=1),
    first_person(seat=9),
    first_person(color="purple"),
    first_person(wants_to_play="no"),
    in_evening(people=[7]),
    in_evening(rules={"size": 6}),
    in_evening(games=[{"code": "mano1abc", "guesses": {}}]),
    in_evening(tag="../\ud800"),
    in_evening(version=3),
    lambda keys: keys.update(evening=7),
    lambda keys: keys.update(evening={"people": []}),
]


@pytest.mark.parametrize(
    ("spoil", "key"),
    [
        *((spoil, "evening") for spoil in SPOILS),
        (lambda keys: keys.update(score=["1", 0]), "score"),
        (lambda keys: keys.update(guesses={"first": 1}), "guesses"),
    ],
)
def test_what_cannot_be_read_is_told_and_the_game_goes_on_in_a_new_file(home, spoil, key):
    host = Table.open()
    anna, _bea = host.begin("Anna", "Bea")
    path = host.evening.saving.path
    spoil(keys := json.loads(path.read_bytes()))
    path.write_text(json.dumps(keys))
    before = {file: file.read_bytes() for file in (path, *(home / "hosted").iterdir())}

    again = host.killed_and_resumed()
    assert f'"{key}" could not be read' in save_warning(again.evening.saving)
    again.hello(key=anna.key).move()
    assert to_continue().turn == 2
    assert again.evening.saving.path == to_continue().path != path
    again.finish()
    again.evening.deal()
    again.evening.close_link()
    assert {file: file.read_bytes() for file in before} == before


def test_a_hosted_evening_of_the_first_version_resumes_whole(home, tmp_path):
    path = shutil.copy(KEPT / "hosted-record.json", tmp_path / "game.json")
    (home / "hosted").mkdir(parents=True)
    shutil.copy(KEPT / "hosted-link.json", hosted._link_file(path))
    keys = json.loads((KEPT / "hosted-keys.json").read_bytes())
    for _as_saved_then_and_now in range(2):
        host = Table(resumed(path).evening)
        phones = {name: host.hello(key=key) for name, key in keys.items()}
        state = phones["Réka"].state
        assert [phone.state["me"] for phone in phones.values()] == list(keys)
        assert (state["names"], state["you"]) == (["Éva", "Zoe", "Anna", "Réka"], 3)
        assert (state["stand_ins"], state["score"], state["game"]) == ([2], [1, 0, 0, 0], 3)
        assert [tuple(person.values()) for person in state["people"]] == [
            ("Éva", 1, "seated"),
            ("Zoe", 0, "seated"),
            ("Anna", 0, "resting"),
            ("Réka", 0, "seated"),
            ("Dóra", 0, "waiting"),
            ("Bea", 1, "resting"),
        ]
        assert (host.evening.seats_of(None), host.evening.saving) == ((0, 1), (path, None, None))
        host.evening.sit("Zoe")
    assert json.loads(path.read_bytes())["evening"]["version"] == 2


def test_a_score_past_three_opens_and_its_next_game_ends_the_evening(tmp_path):
    client = resumed(shutil.copy(KEPT / "past-three.json", tmp_path / "game.json"))
    assert (score_line(client), client.finale) == ("Score: Bea 1, Anna 4", None)
    assert finish(client).finale.champion == "Anna"


# The link


def test_a_link_that_could_not_be_written_at_the_deal_is_tried_again(home):
    host = Table.open()
    home.mkdir()
    (home / "hosted").write_text("a file where the folder should be")
    anna, _bea = host.begin("Anna", "Bea")
    assert "link is not saved" in save_warning(host.evening.saving)
    (home / "hosted").unlink()
    anna.move()
    assert save_warning(host.evening.saving) is None
    assert host.killed_and_resumed().hello(key=anna.key).state["you"] == 0


@pytest.mark.parametrize("then", ["a move", "leaving"])
def test_a_link_that_is_removed_during_play_is_written_again(home, then):
    host = Table.open()
    anna, _bea = host.begin("Anna", "Bea")
    shutil.rmtree(home / "hosted")
    anna.move() if then == "a move" else host.evening.ensure_saved()
    assert host.killed_and_resumed().hello(key=anna.key).state["you"] == 0


def test_a_guest_keeps_her_seat_if_her_new_name_reached_the_link_but_not_the_record():
    host = Table.open()
    anna, _bea = host.begin("Anna", "Bea")
    before = host.evening.saving.path.read_bytes()
    host.evening.rename("Anna", "Panni")
    host.evening.saving.path.write_bytes(before)
    assert host.killed_and_resumed().hello(key=anna.key).state["you"] == 0


def test_whoever_takes_a_guests_old_name_does_not_get_her_key():
    host = Table.open()
    anna, _bea = host.begin("Anna", "Bea")
    host.evening.rename("Anna", "Panni")
    host.evening.add("Anna")
    again = host.killed_and_resumed()
    assert again.hello(key=anna.key).state["me"] == "Panni"
    assert not again.evening.person("Anna").is_guest


def test_resuming_says_so_when_the_link_really_is_lost(home):
    host = Table.open()
    host.begin("Anna", "Bea")
    shutil.rmtree(home / "hosted")
    client = resumed(host.evening.saving.path)
    assert client.own_seats == (0, 1)
    assert "everyone plays at this keyboard" in save_warning(client.saving)


def test_a_kill_at_a_games_end_leaves_an_evening_to_continue_and_a_closed_table_does_not():
    host = Table.open()
    host.begin("Anna", "Bea")
    host.finish()
    assert to_continue().path == host.evening.saving.path
    later = finish(started(Setup(read_players(["Cili", "bot:easy"]))))
    assert [each.path for each in summaries(finished=False)] == [host.evening.saving.path]
    later.saving.path.unlink()
    host.evening.close_link()
    assert (to_continue(), list(summaries(finished=False))) == (None, [])


def test_a_link_is_kept_for_the_latest_game_only_and_goes_when_that_is_deleted(home):
    host = Table.open()
    host.begin("Anna", "Bea")
    host.finish()
    host = host.killed_and_resumed()
    host.evening.deal()
    assert list((home / "hosted").iterdir()) == [hosted._link_file(host.evening.saving.path)]
    delete(host.evening.saving.path)
    assert list((home / "hosted").iterdir()) == []
