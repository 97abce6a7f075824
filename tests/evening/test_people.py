"""The one list of people, and who is dealt in."""

import pytest

from manogame import Rules
from manogame.engine.problems import Problem
from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.storage.players import Player
from manogame.words.evening import champion_line, score_line, who_is_missing
from tests.evening.tables import at_keyboard, finish, resumed
from tests.pictures import WORKED, prepared_record


def lobby(*names):
    return Evening(Setup(tuple(map(Player, names)), seed="acorn"))


def played(evening):
    """The names of a game that is dealt and played to its end."""
    evening.deal()
    return " ".join(finish(LocalClient(evening)).names)


def win(evening, name):
    """Play games until this person has won one. The others' wins do not count."""
    wins = [person.wins for person in evening.people if person.name != name]
    others = [person for person in evening.people if person.name != name]
    while played(evening) and evening.games[-1].winner != name:
        for person, count in zip(others, wins, strict=True):
            person.wins = count


def test_everyone_begins_in_turn_and_five_friends_take_turns_to_sit_out():
    evening = lobby(*"ABCDE")
    games = [played(evening) for _ in range(5)]
    assert games == ["A B C D", "B C D E", "C D E A", "D E A B", "E A B C"]


def test_whoever_has_waited_longest_is_seated_first():
    evening = lobby(*"ABCD")
    evening.deal()
    evening.add("E")
    evening.add("F")
    assert evening.next == ["B", "C", "D", "E"]
    finish(LocalClient(evening))
    assert [played(evening), played(evening)] == ["B C D E", "C D E F"]


def test_connected_people_come_before_absent_ones_and_people_before_gnomes():
    evening = lobby()
    evening.add_gnome("hard")
    evening.add("Away", key="key").is_away = True
    evening.add("A")
    evening.add("B")
    assert evening.next == ["Pip", "Away", "A", "B"]
    evening.add("C")
    assert evening.next == ["Away", "A", "B", "C"]
    evening.add("D")
    assert evening.next == ["A", "B", "C", "D"]


def test_someone_alone_gets_an_ordinary_gnome_who_stays():
    evening = lobby("Pip")
    assert played(evening) == "Pip Moha"
    evening.add("Bea")
    assert played(evening) == "Moha Pip Bea"
    assert evening.person("Moha").bot == "normal"


def test_the_next_game_names_the_gnome_that_its_deal_would_add():
    evening = lobby("Anna", "Bea")
    played(evening)
    evening.leave("Anna")
    assert (evening.next, len(evening.people)) == (["Bea", "Pip"], 2)
    assert played(evening) == "Bea Pip"


def test_a_status_follows_from_the_wish_and_the_seats():
    evening = lobby(*"ABCDEF")
    client = LocalClient(evening)
    evening.leave("B")
    assert who_is_missing(client) == "Waiting for a seat: F. Sitting out: B."
    evening.deal()
    evening.sit("B")
    assert who_is_missing(client) == "Waiting for a seat: B, F."
    finish(client)
    assert who_is_missing(client) == "Waiting for a seat: F, A."


def test_wins_belong_to_the_person_through_any_change():
    evening = lobby("Anna", "Bea", "Cili")
    win(evening, "Bea")
    evening.move("Bea", 2)
    evening.leave("bea")
    evening.rename("Bea", "Beáta")
    evening.deal()
    assert "Beáta 1" in score_line(LocalClient(evening))
    assert "Beáta" in [game.winner for game in evening.games]


def test_the_third_win_crowns_a_champion_and_the_next_deal_begins_a_new_evening():
    evening = lobby("Anna", "Bea")
    client, said = LocalClient(evening), []
    while not evening.champion:
        played(evening)
        said.append(champion_line(client))
    name, games = evening.champion.name, list(evening.games)
    assert (evening.champion.wins, len(games)) == (3, len(said))
    assert (said[0], said[-1]) == ("", f"{name} is the champion of the evening!")
    assert said[-2].startswith("One win away")
    assert resumed(client.saving.path).finale == (name, tuple(games))
    evening.deal()
    assert ([it.wins for it in evening.people], evening.games) == ([0, 0], [])
    assert (evening.champion, evening.finale) == (None, (name, tuple(games)))
    assert finish(client).finale is None


def test_once_the_champion_is_removed_someone_else_can_be_one():
    evening = lobby("Anna", "Bea", "Cili")
    for name in "Anna", "Bea":
        for _ in range(3):
            win(evening, name)
        assert evening.champion.name == name
        evening.remove(name)
        assert evening.champion is None


def test_once_every_winner_is_removed_the_next_deal_begins_a_new_evening():
    evening = lobby("Anna", "Bea", "Cili")
    win(evening, "Anna")
    evening.remove("Anna")
    assert "Anna" not in score_line(LocalClient(evening))
    evening.deal()
    assert evening.games == []


def test_a_new_lobby_has_the_wins_but_leaves_the_old_evening_alone():
    evening = lobby("Anna", "Bea")
    win(evening, "Anna")
    again = evening.new_lobby()
    assert (again.game_number, again.person("Anna").wins) == (0, 1)
    again.reset_score()
    assert evening.person("Anna").wins == 1


def test_a_newcomer_gets_a_free_color_and_chosen_ones_count_only_face_up():
    evening = lobby("Anna", "Bea")
    evening.set_colors("YR")
    evening.add("Cili")
    assert evening.next_colors == "YRG"
    evening.set_rules(Rules())
    assert evening.next_colors is None


def test_a_gnome_keeps_his_wins_at_another_level():
    evening = lobby("Anna")
    evening.add_gnome("easy").wins = 2
    evening.set_level("Pip", "hard")
    assert (evening.person("Pip").bot, evening.person("Pip").wins) == ("hard", 2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda evening: evening.add("ANNA"), "is taken"),
        (lambda evening: evening.add(" "), "is empty"),
        (lambda evening: evening.add_gnome("clever"), "not a level"),
        (lambda evening: evening.rename("Anna", "bea"), "is taken"),
        (lambda evening: evening.rename("Anna", "x" * 17), "too long"),
        (lambda evening: evening.remove("Cili"), "Nobody here"),
        (lambda evening: evening.set_colors("RR"), "same color"),
        (lambda evening: evening.deal(""), "seed is empty"),
    ],
)
def test_a_change_that_cannot_be_made_names_the_cause_and_changes_nothing(change, cause):
    evening = lobby("Anna", "Bea")
    with pytest.raises(Problem, match=cause):
        change(evening)
    assert (evening.next, evening.game_number) == (["Anna", "Bea"], 0)


def test_nobody_takes_the_name_of_a_removed_player_while_that_game_is_still_shown():
    evening = lobby("Anna", "Bea")
    played(evening)
    evening.remove("Bea")
    with pytest.raises(Problem, match="is taken"):
        evening.rename("Anna", "Bea")


def test_stored_names_that_differ_only_in_spacing_stay_two_people():
    evening = at_keyboard(prepared_record(WORKED, players=["A B", "A  B"])).evening
    evening.leave("A  B")
    assert [person.wants_to_play for person in evening.people] == [True, False]
