import pytest

from manogame import Rules
from manogame.engine.problems import Problem
from manogame.evening.roster import Roster, Status
from manogame.storage.players import Player, gnome_name, read_players


def after_a_game(*players, winner=0):
    return Roster().with_table(read_players(players)).dealt().counting(winner, 1)


def table(roster):
    return " ".join(f"{person.name}:{person.wins}" for person in roster.table)


def test_wins_belong_to_the_person_through_any_change():
    roster = after_a_game("Anna", "Bae").reseating(["Bae"], {1: Player("Bea")})
    roster = roster.adding(Player("Cili")).moving("Anna", 1).with_rules(Rules(size=7))
    assert table(roster) == "Bea:0 Anna:1 Cili:0"
    roster = roster.resting("Anna")
    assert (table(roster), roster.status("Anna")) == ("Bea:0 Cili:0", Status.RESTING)
    assert table(roster.dealt().seating("ANNA")) == "Bea:0 Cili:0 Anna:1"
    assert table(roster.with_table(read_players(["Dani", "Anna"]))) == "Dani:0 Anna:1"


def test_a_name_that_is_put_right_keeps_its_wins():
    assert table(after_a_game("Anan", "Bea").renaming("Anan", "Anna")) == "Anna:1 Bea:0"


def test_below_two_a_gnome_fills_in_and_makes_room_for_anyone():
    roster = after_a_game("Anna", "Bea").removing("Bea")
    assert table(roster) == "Anna:1 Pip:0"
    assert table(roster.dealt().adding(Player("Cili"))) == "Anna:1 Cili:0"
    assert table(roster.dealt().admitting_guest("Cili")) == "Anna:1 Cili:0"


def test_a_newcomer_gets_a_free_color_and_chosen_ones_count_only_face_up():
    roster = after_a_game("Anna", "Bea").with_colors("yr").adding(Player("Cili"))
    assert (roster.rules.face_up, roster.colors) == (True, "YRG")
    assert roster.with_rules(Rules()).colors is None
    assert roster.resting("Anna").with_colors("YB").seating("Anna").colors == "YBR"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda roster: roster.adding(Player("Emma")), "no free seat"),
        (lambda roster: roster.resting("Dani").adding(Player("ANNA")), "taken"),
        (lambda roster: roster.reseating(["Bea"], {1: Player("anna")}), "two players"),
        (
            lambda it: it.admitting_guest("Emma").reseating(["Bea"], {1: Player("Emma")}),
            "two",
        ),
        (lambda roster: roster.removing("Zed"), "nobody is called"),
        (lambda roster: roster.with_colors("RG"), "need 4 colors"),
    ],
)
def test_a_change_that_cannot_be_made_names_the_cause(change, cause):
    with pytest.raises(Problem, match=cause):
        change(after_a_game("Anna", "Bea", "Cili", "Dani"))


def test_stored_names_that_look_alike_stay_two_people():
    roster = after_a_game("Anna B", "Anna  B", winner=1)
    assert table(roster.moving("Anna  B", -1)) == "Anna  B:1 Anna B:0"


def test_there_is_always_a_name_left_for_a_gnome():
    names = []
    for _ in range(20):
        names.append(gnome_name(names))
    assert len(set(names)) == 20
