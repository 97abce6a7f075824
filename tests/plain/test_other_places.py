"""Plain mode at a game whose other seats are played elsewhere."""

from dataclasses import replace

import pytest

from manogame.evening.controls import Owner
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from tests.cli.running import first_moves
from tests.evening.tables import Hosted, started

CLEARED = "\n" * 24


def hosted(*guests, players=("Anna", "Bea")):
    return Hosted(Setup(read_players(players), seed="acorn").record(), guests)


class Distant(Owner):
    """A place's moves are played only once they `arrive`."""

    def __init__(self, place):
        self._near, place.owner = place.owner, self

    def play(self, at, moves):
        self._on_the_way = at, moves

    def arrive(self):
        self._near.play(*self._on_the_way)


@pytest.fixture(autouse=True)
def _no_answer_is_on_its_way(monkeypatch):
    monkeypatch.setattr("manogame.plain.console._ANSWER_PATIENCE", 0)


def test_it_waits_for_the_other_seat_and_tells_its_move(converse):
    table = hosted("Bea")
    out = converse(
        table.guest("Bea"), "1", "hand", "hint", lambda: table.host.play("joker a1"), "1"
    )
    waiting, _, playing = out.partition("Anna plays Joker.")
    for part in "Your color is red", "Waiting for Anna.", "someone else's turn", "Bea holds":
        assert part in waiting
    assert "Hint" not in out
    assert "Bea pushes the yellow ball at c1.\n" in playing
    assert "Waiting for Anna." in playing


@pytest.mark.parametrize("has_keyboard", [True, False])
def test_a_move_that_is_announced_later_is_asked_for_once(converse, has_keyboard):
    table = hosted("Anna")
    anna = table.guest("Anna")
    script = "joker a1", table.evening.tell, Distant(anna).arrive
    out = converse(anna, *script, has_keyboard=has_keyboard)
    assert out.count("Turn 1") == out.count("Joker:") == out.count("Anna plays Joker.") == 1
    assert out.count("your move:") == has_keyboard


def test_a_notice_is_told_once_and_a_refused_move_is_asked_for_again(converse):
    anna = hosted("Anna").guest("Anna")
    host = Distant(anna)

    def lose_connection():
        anna.tell(replace(anna.state, notice="No connection.", is_connected=False))

    script = "joker a1", lose_connection, lose_connection, "1", lambda: anna.tell("Too late.")
    out = converse(anna, *script, "joker e1", host.arrive)
    assert "No connection.\nYour move is on its way to the host.\nToo late.\nAnna, your" in out
    assert out.count("No connection.") == 1
    assert "Anna pushes the red ball at e1.\nYou are connected again." in out


def test_a_host_that_starts_covered_is_handed_over_to_once(converse):
    table = hosted("Bea")
    bea = table.guest("Bea")
    out = converse(table.host, "color", "a", "joker a1", lambda: bea.play("side:RY c1"))
    covered, _, rest = out.partition("only on your own turn.\nPass to Anna.")
    assert "Your color" not in covered
    assert "Your color is blue" in rest
    assert "Turn 3" in rest
    assert "Pass to" not in rest


def test_an_absent_player_is_marked_and_only_the_host_can_fill_the_seat(converse):
    table = hosted("Anna", "Bea")
    leave, come_back = (
        lambda here=here: table.evening.mark_connected(frozenset(here))
        for here in (["Bea"], ["Anna", "Bea"])
    )
    out = converse(table.guest("Bea"), leave, "gnome 1", come_back)
    assert "Anna has lost the connection.\nNo seat can change hands here now.\nAnna is back." in out
    out = converse(table.host, leave, "gnome 3", "gnome 1")
    assert "type gnome 1 to let a gnome play on, or take 1 to play here." in out
    assert "gnome 1 (Anna), gnome 2 (Bea).\nA gnome plays on for Anna.\nAnna (gnome) plays " in out


def test_a_host_who_has_just_resumed_is_told_of_all_guests_in_one_line(converse):
    table = hosted("Anna", "Bea")
    table.evening.mark_connected(frozenset())
    out = converse(table.host)
    assert "Not connected: Anna, Bea.\n" in out
    assert out.count("You can wait") == 1


def test_a_host_who_takes_a_connected_guests_seat_starts_handing_over(converse):
    table = hosted("Anna")
    anna = table.guest("Anna")
    out = converse(table.host, lambda: anna.play("joker a1"), "b", "take anna", "b", "1", "a")
    before, _, after = out.partition(CLEARED)
    assert "Your color is red" in before
    assert after.index("Pass to Anna") < after.index("Your color is blue")
    assert anna.seats == ()


def test_a_seat_is_taken_back_from_its_stand_in_at_one_keyboard(converse):
    place = started(Setup(read_players(["Anna", "Bea"]), seed="acorn"))
    out = converse(place, "gnome Bea", "take", "take Bea", "a", "1")
    assert "Type one of these: take 2 (Bea)." in out
    assert "Pass to Bea" in out.partition("Bea now plays at this keyboard.")[2]


@pytest.mark.parametrize("to_gnome", [True, False])
def test_a_guest_who_loses_the_seat_at_the_start_of_a_turn_goes_on_watching(converse, to_gnome):
    table = hosted("Bea")

    def move_and_give_the_seat_away():
        table.host.play("joker a1")
        table.host.controls.give_seat(1, to_gnome)

    script = move_and_give_the_seat_away, "1", lambda: table.evening.play_chosen("side:RY c1")
    out = converse(table.guest("Bea"), *script)
    assert ("type sit." if to_gnome else "will play in the next.") in out
    assert "pushes the yellow ball at c1." in out
    assert "your move" not in out


def test_a_guest_leaves_the_seat_to_a_gnome_and_sits_down_again(converse):
    out = converse(hosted("Anna").guest("Anna"), "leave", "name Ann", "sit", "joker a1")
    away, _, back = out.partition("A gnome is playing for you. To play again, type sit.")
    assert away.endswith("A gnome plays on for Anna.\n")
    assert "only before your first game" in back
    assert "Anna plays Joker." in back


def test_a_stand_in_wins_for_its_person_who_then_sits_out(converse):
    table = hosted("Anna")
    *earlier, last = first_moves()
    for move in earlier:
        table.evening.play_chosen(move)
    out = converse(table.guest("Anna"), "leave", lambda: table.evening.play_chosen(last), "sit")
    assert "The gnome wins for Anna!" in out
    assert "Anna wins!" not in out
    assert "You are sitting out. To play again, type sit.\nScore: Anna 1, Bea 0\n" in out
    assert "Next game: Bea, Pip.\nSitting out: Anna.\n" in out
    assert "Next game: Bea, Anna.\n" in out


def test_a_guest_follows_the_hosts_rematch(converse):
    table = hosted("Bea")
    for move in first_moves():
        table.evening.play_chosen(move)
    bea = table.guest("Bea")
    out = converse(bea, "rematch", table.host.controls.deal)
    assert (bea.names, bea.seats) == (("Bea", "Anna"), (0,))
    assert out.count("Wait for the host") == 2
    assert out.count("Anna wins!") == out.count("Only the host can") == 1
    assert "Bea, your move:" in out


def test_a_piped_latecomer_stays_for_the_next_game_and_reads_nothing_before(converse):
    table = hosted("Bea")
    table.evening.admit("Cili")

    def finish():
        for move in first_moves():
            table.evening.play_chosen(move)

    out = converse(table.guest("Cili"), finish, table.host.controls.deal, has_keyboard=False)
    assert (
        out.index("will play in the next") < out.index("wins!") < out.index("Players: Bea, Anna, C")
    )


def test_an_older_host_is_asked_for_nothing_new(converse):
    bea = hosted("Bea").guest("Bea")
    bea.state = replace(bea.state, next=None, people=())
    out = converse(bea, "help", "leave")
    assert "too old for that" in out
    assert "  leave:" not in out
    assert bea.seats == (1,)


def test_watching_gnomes_can_still_be_cut_short(converse):
    place = started(Setup(read_players(["bot:easy", "bot:easy"]), seed="acorn"))
    move, place.owner.ready = place.owner.ready, lambda: None
    out = converse(place, move, move, "1", "skip", *[move] * 200)
    assert "To skip to the end, type skip." in out
    assert " wins!" in out
    assert out.count(" plays ") <= 3
