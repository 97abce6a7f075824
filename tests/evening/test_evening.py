"""Rematches, the score, and seats that change hands: the same at one keyboard and hosted."""

import errno
import json
import os
import shutil

import pytest

from manogame import Rules
from manogame.engine.problems import Problem
from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.evening.roster import Roster
from manogame.evening.setup import Setup
from manogame.evening.stored import latest_of_evening, summaries, to_continue
from manogame.storage import hosted
from manogame.storage.hosted import Hosting
from manogame.storage.players import Player, read_players
from manogame.storage.saves import open_game
from manogame.words.evening import champion_line, seat_names, who_is_missing, winner_line
from manogame.words.leaving import farewell, save_warning
from manogame.words.narration import tell_score
from tests.evening.tables import at_keyboard, finish, resumed, started, table
from tests.net.socketless import Table
from tests.pictures import LAST_BALLS, WORKED, prepared_record
from tests.storage.files import failing


@pytest.fixture(params=["one keyboard", "hosted"])
def begin(request):
    def begin(*players, save=None):
        hosting = Hosting(6266) if request.param == "hosted" else None
        roster = Roster().with_table(read_players(players))
        evening = Evening(roster, hosting, Setup((), seed="acorn"), save)
        evening.deal()
        return Place.at_keyboard(evening)

    return begin


def after_a_kill(path):
    saved = latest_of_evening(path)
    return Place.at_keyboard(Evening.of(saved.record, saved.file, Hosting.of(saved)))


def rematch(place):
    place.controls.deal()
    place.move_on()
    return place


def test_a_rematch_moves_everyone_up_a_seat_with_their_color_on_a_new_deal():
    players = read_players(["Anna", "Bea", "bot:easy"])
    place = started(Setup(players, Rules(size=7), "acorn", "GYB"))
    board = place.public_view().board
    rematch(finish(place))
    assert (place.names, place.seats) == (("Bea", "Pip", "Anna"), (0, 2))
    assert place.rules == Rules(size=7, face_up=True)
    assert place.public_view().snapshot()["colors"] == ["Y", "B", "G"]
    assert place.public_view().board != board


def test_no_deal_and_no_change_comes_in_the_middle_of_a_game(begin):
    place = begin("Anna", "Bea")
    place.controls.deal()
    assert not place.has_next_game
    with pytest.raises(Problem, match="a game is on"):
        place.controls.change(lambda roster: roster.removing("Bea"))


def test_the_score_runs_on_through_rematches_and_bedtime():
    place = table(LAST_BALLS, "joker", "joker a1")
    assert tell_score(place) == "Score: Anna 0, Bea 1"
    rematch(place).play(place.private_view().legal_moves()[0])
    assert tell_score(resumed(place.saving.path)) == "Score: Bea 1, Anna 0"
    assert open_game(place.saving.path).record.score == (1, 0)


def test_a_score_that_is_reset_stays_so_after_a_resume(begin):
    place = finish(begin("Anna", "Bea"))
    place.controls.reset_score()
    again = after_a_kill(place.saving.path)
    assert place.score == again.score == rematch(again).score == (0, 0)


@pytest.mark.parametrize("is_resumed", [False, True])
def test_a_stand_in_plays_the_rematch_under_a_gnomes_name_that_is_free(begin, is_resumed):
    place = begin("Bogi", "Tobi", "bot:easy", "bot:easy")
    place.controls.give_seat(1, to_gnome=True)
    assert seat_names(finish(place)) == ("Bogi", "Tobi (gnome)", "Pip", "Moha")
    place = rematch(after_a_kill(place.saving.path) if is_resumed else place)
    assert (place.names, place.score[0]) == (("Makk", "Pip", "Moha", "Bogi"), 0)
    assert who_is_missing(place) == "Sitting out: Tobi."


def test_a_gnome_plays_on_for_someone_who_went_home_until_she_is_back():
    place = table(WORKED, "joker", colors="RBG")
    place.controls.give_seat(0, to_gnome=True)
    place.owner.ready()
    assert (place.seats, place.mover) == ((1, 2), 1)
    place = resumed(place.saving.path)
    assert place.players[0] == Player("Anna", "normal")
    place.controls.give_seat(0, to_gnome=False)
    assert (place.seats, place.state.next) == ((0, 1, 2), ("Bea", "Cili", "Anna"))


def test_a_stand_ins_win_is_told_as_such():
    place = at_keyboard(prepared_record(LAST_BALLS, "joker"))
    place.controls.give_seat(1, to_gnome=True)
    place.play("joker a1")
    assert (winner_line(place), place.score) == ("The gnome wins for Bea!", (0, 1))


def test_the_first_to_three_is_crowned_once_and_the_game_before_says_who_could_be(begin):
    place, said = begin("Anna", "Bea"), []
    while max(place.score) < 4:
        said.append((max(finish(place).score), champion_line(place)))
        place = rematch(after_a_kill(place.saving.path))
    crown = f"{place.state.champion} is the champion of the evening!"
    crowned = [line for _wins, line in said].index(crown)
    assert (said[crowned][0], said[crowned - 1][0]) == (3, 2)
    assert place.state.champion in said[crowned - 1][1]
    assert [line for _wins, line in [said[0], *said[crowned + 1 :]] if line] == []
    place.controls.reset_score()
    assert place.state.champion is None


def test_a_file_of_its_own_keeps_its_game_and_leads_on_to_the_latest(begin, tmp_path):
    path = tmp_path / "evening.json"
    place = finish(begin("Anna", "Bea", save=path))
    moves = place.record.moves
    for _ in range(2):
        view, score = rematch(place).public_view(), place.score
        place = after_a_kill(path)
        assert (place.public_view(), place.score) == (view, score)
        finish(place)
    assert open_game(path).record.moves == moves


def test_a_single_game_at_one_keyboard_is_saved_with_no_evening():
    place = finish(started(Setup(read_players(["Anna", "bot:easy"]), colors="RB")))
    assert "evening" not in json.loads(place.saving.path.read_bytes())


@pytest.mark.parametrize(
    "spoiled",
    [
        7,
        {},
        {"people": [{"name": "Anna", "wins": "many"}]},
        {"people": [{"name": "\x1b[2J"}]},
        {"people": [{"name": "Anna", "seat": 0}, {"name": "anna", "seat": 1}]},
        {"order": ["Anna", "Anna"]},
        {"order": ["Nobody", "Anna"]},
        {"waiting": ["Anna"]},
        {"rules": {"size": 6}},
        {"champion": ["Anna"]},
        {"games": -1},
    ],
    ids=ascii,
)
def test_an_evening_that_makes_no_sense_leaves_the_game_and_its_score(spoiled):
    place = rematch(table(LAST_BALLS, "joker", "joker a1"))
    place.play(place.private_view().legal_moves()[0])
    keys = json.loads(place.saving.path.read_bytes())
    keys["evening"] = keys["evening"] | spoiled if spoiled and spoiled != 7 else spoiled
    place.saving.path.write_text(json.dumps(keys))
    again = resumed(place.saving.path)
    assert (again.public_view(), again.score) == (place.public_view(), (1, 0))
    assert rematch(finish(again)).names == ("Anna", "Bea")


# The link


def test_a_link_that_could_not_be_written_at_the_deal_is_tried_again(monkeypatch):
    host = Table.open()
    with monkeypatch.context() as patch:
        patch.setattr(hosted, "write_whole", failing(errno.ENOSPC))
        anna, _bea = host.begin("Anna", "Bea")
        assert "link is not saved" in save_warning(host.state.saving)
        host.evening.rescue()
        assert "link is not saved" in farewell(Place(host.state))
    anna.move()
    assert save_warning(host.state.saving) is None
    assert host.killed_and_resumed().hello(key=anna.key).state["you"] == 0


@pytest.mark.parametrize("then", ["a move", "leaving"])
def test_a_link_that_is_removed_during_play_is_written_again(home, then):
    host = Table.open()
    anna, _bea = host.begin("Anna", "Bea")
    shutil.rmtree(home / "hosted")
    anna.move() if then == "a move" else host.evening.rescue()
    assert host.killed_and_resumed().hello(key=anna.key).state["you"] == 0


def test_resuming_says_so_when_the_link_really_is_lost(home):
    host = Table.open()
    host.begin("Anna", "Bea")
    shutil.rmtree(home / "hosted")
    place = resumed(host.state.saving.path)
    assert (place.seats, place.is_hosting) == ((0, 1), False)
    assert "everyone plays at this keyboard" in save_warning(place.saving)


def test_a_kill_at_a_games_end_leaves_an_evening_to_continue_and_a_closed_table_does_not():
    host = Table.open()
    host.begin("Anna", "Bea")
    host.finish()
    assert to_continue().path == host.state.saving.path
    later = finish(started(Setup(read_players(["Cili", "bot:easy"]))))
    assert [each.path for each in summaries(finished=False)] == [host.state.saving.path]
    later.saving.path.unlink()
    host.evening.end_link()
    assert (to_continue(), list(summaries(finished=False))) == (None, [])


def test_links_that_kills_left_behind_are_cleared_away(home, monkeypatch):
    gone, kept = Table.open(), Table.open()
    for host in gone, kept:
        host.begin("Anna", "Bea")
    gone.state.saving.path.unlink()
    kept.finish()
    with monkeypatch.context() as killed_in_the_deal:
        killed_in_the_deal.setattr(Hosting, "forget_earlier", lambda hosting: None)
        kept.evening.deal()
    for file in (home / "hosted").iterdir():
        os.utime(file, (86400, 86400))
    assert len(list((home / "hosted").iterdir())) == 3
    kept.killed_and_resumed().evening.reset_score()
    assert list((home / "hosted").iterdir()) == [hosted._hosting_file(kept.state.saving.path)]
