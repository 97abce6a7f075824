"""Plain mode at a match whose other seats are played elsewhere."""

import pytest

from manogame.evening.setup import Setup
from manogame.plain.console import Console, Leaving
from manogame.plain.conversation import Conversation
from manogame.storage.players import read_players
from manogame.storage.settings import Settings
from tests.cli.running import first_moves
from tests.evening.tables import started


class Scripted(Console):
    """Whenever it would wait, the script's next line is typed, or its next action happens."""

    def __init__(self, script, has_keyboard):
        super().__init__()
        self.has_keyboard = self.is_terminal = has_keyboard
        self._script = list(script)

    def _has_input(self, patience):
        if not self._script:
            raise Leaving
        if callable(self._script[0]):
            self._script.pop(0)()
            return False
        return True

    def wait(self, changed):
        while not changed.is_set():
            assert not self._has_input(0), "the pipe's next line is not wanted yet"

    def readline(self, limit):
        return f"{self._script.pop(0)}\n" if self._script else ""

    @property
    def _input(self):
        return self

    def drop_pending(self):
        pass


class Distant(LocalPlace):
    """Its moves are played only once they `arrive`."""

    on_the_way = ()

    @property
    def mover(self):
        return None if self.on_the_way else super().mover

    def play(self, *moves):
        self.on_the_way = moves

    def arrive(self):
        moves, self.on_the_way = self.on_the_way, ()
        super().play(*moves)


@pytest.fixture
def match():
    return started(Setup(read_players(["Anna", "Bea"]), seed="acorn"))


@pytest.fixture
def converse(capsys):
    def converse(place, *script, has_keyboard=True):
        console = Scripted(script, has_keyboard)
        with pytest.raises(Leaving):
            Conversation(place, Settings(), console).play()
        console.forget_secret()
        return capsys.readouterr().out

    return converse


def test_it_waits_for_the_other_seat_and_tells_its_move(match, converse):
    bea = LocalPlace(match, [1], is_guest=True)
    out = converse(bea, "1", "hand", "hint", lambda: match.play("joker a1"), "1")
    waiting, _, playing = out.partition("Anna plays Joker.")
    for part in "Your color is red", "Waiting for Anna.", "someone else's turn", "Bea holds":
        assert part in waiting
    assert "Hint" not in out
    assert "Bea pushes the yellow ball at c1.\nWaiting for Anna." in playing


@pytest.mark.parametrize("has_keyboard", [True, False])
def test_a_move_that_is_announced_later_is_asked_for_once(match, converse, has_keyboard):
    anna = Distant(match, [0], is_guest=True)
    script = "joker a1", lambda: match.mark_absent(frozenset()), anna.arrive
    out = converse(anna, *script, has_keyboard=has_keyboard)
    assert out.count("Turn 1") == out.count("Joker:") == out.count("Anna plays Joker.") == 1
    assert out.count("your move:") == has_keyboard


def test_a_notice_is_told_once_and_a_move_that_was_given_up_is_asked_for_again(match, converse):
    anna = Distant(match, [0], is_guest=True)

    def lose_connection():
        anna.notice = "No connection."
        match.mark_absent(frozenset())

    def give_up():
        anna.on_the_way = ()
        lose_connection()

    out = converse(anna, "joker a1", lose_connection, "1", give_up, "joker e1", anna.arrive)
    assert "No connection.\nYour move is on its way to the host.\nAnna, your move:" in out
    assert out.count("No connection.") == 1
    assert "Anna pushes the red ball at e1." in out


def test_a_host_that_starts_covered_is_handed_over_to_once(match, converse):
    anna = LocalPlace(match, [0])
    anna.starts_covered = True
    out = converse(anna, "color", "a", "joker a1", lambda: match.play("side:RY c1"))
    covered, _, rest = out.partition("only on your own turn.\nPass to Anna.")
    assert "Your color" not in covered
    assert "Your color is blue" in rest
    assert "Turn 3" in rest
    assert "Pass to" not in rest


def test_an_absent_player_is_marked_and_only_the_host_can_fill_the_seat(match, converse):
    guest = LocalPlace(match, [1], is_guest=True)
    leave, come_back = (lambda seats=s: match.mark_absent(frozenset(seats)) for s in ([0], []))
    out = converse(guest, leave, "gnome 1", come_back)
    assert "Anna has lost the connection.\nNo seat can change hands here now.\nAnna is back." in out
    out = converse(LocalPlace(match, []), leave, "gnome 2", "gnome 1")
    assert "type gnome 1 to let a gnome play on, or take 1 to play here." in out
    assert "these: gnome 1 (Anna).\nA gnome plays on for Anna.\nAnna plays " in out


def test_a_host_who_takes_a_second_seat_starts_handing_over(match, converse):
    bea = LocalPlace(match, [1])
    out = converse(bea, lambda: match.mark_absent(frozenset([0])), "take anna", "a")
    before, _, after = out.partition("\n" * 24)
    assert "Your color is red" in before
    assert after.index("Pass to Anna") < after.index("Your color is blue")


def test_a_guest_follows_the_hosts_rematch(match, capsys):
    for move in first_moves():
        match.play(move)
    bea = LocalPlace(match, [1], is_guest=True)
    successor = Conversation(bea, Settings(), Scripted(["rematch", match.rematch], True)).play()
    assert (successor.names, successor.seats) == (("Bea", "Anna"), (0,))
    out = capsys.readouterr().out
    assert out.count("Wait for the host") == 2
    assert out.count("Anna wins!") == 1


def test_watching_gnomes_can_still_be_cut_short(converse):
    match = started(Setup(read_players(["bot:easy", "bot:easy"]), seed="acorn"))
    host = match
    host.ready = lambda: None
    moves = [match.play_gnome] * 2
    out = converse(host, *moves, "1", "skip", *[match.play_gnome] * 200)
    assert "To skip to the end, type skip." in out
    assert " wins!" in out
    assert out.count(" plays ") <= 3
