"""A hosted game, at the host's keyboard and at a guest's terminal."""

import asyncio
import os
import signal

import pytest

from manogame.engine.problems import IllegalMove, MoveFault
from manogame.evening.client import Claim
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.saves import SaveFile
from tests.cli.running import first_moves, saved
from tests.evening.tables import Hosted, acorn, finish, play_for_anyone
from tests.plain.conftest import CLEARED
from tests.tools import posix_only


def hosted(*guests, players=("Anna", "Bea")):
    return Hosted(Setup(read_players(players), seed="acorn").record(), guests)


def moving(table, *moves):
    return lambda: [play_for_anyone(table.evening, move) for move in moves]


def going(table, name, is_away=True):
    def go():
        table.evening.person(name).is_away = is_away
        table.evening.notify()

    return go


def test_it_waits_for_the_other_seat_and_tells_its_move(converse):
    table = hosted("Bea")
    out = converse(table.guest("Bea"), "1", "hand", "hint", moving(table, "joker a1"), "1")
    waiting, _, playing = out.partition("Anna plays Joker.")
    for part in "Your color is red", "Waiting for Anna.", "someone else's turn", "Bea holds":
        assert part in waiting
    assert "Hint" not in out
    assert "Bea pushes the yellow ball at c1.\n" in playing
    assert "Waiting for Anna." in playing


def test_a_slow_host_is_named_a_refused_move_is_asked_for_again_and_quit_works(
    converse, monkeypatch
):
    monkeypatch.setattr("manogame.plain.console._HOST_PATIENCE", 0)
    anna, answered = hosted("Anna").guest("Anna"), asyncio.Event()

    async def play(*moves, guess):
        await answered.wait()
        answered.clear()
        raise IllegalMove(MoveFault.NOT_YOUR_TURN)

    anna.play = play
    out = converse(anna, "1", "2", answered.set, "1", "quit", "never read")
    waiting = "Waiting for the host to answer. To leave, type quit.\n"
    assert f"{waiting * 2}It is not your turn.\nAnna, your move: {waiting}Your seat is kept" in out


def test_a_lost_connection_is_told_once_and_so_is_its_return(converse):
    table = hosted("Anna")
    anna = table.guest("Anna")

    def connect(is_connected):
        anna.is_connected, anna.notice = is_connected, "" if is_connected else "No connection."
        table.evening.notify()

    out = converse(anna, lambda: connect(False), lambda: connect(False), lambda: connect(True))
    assert out.count("No connection.") == out.count("You are connected again.") == 1


def test_a_host_that_starts_covered_is_handed_over_to_once(converse):
    table = hosted("Bea")
    out = converse(table.host, "color", "a", "joker a1", moving(table, "side:RY c1"))
    covered, _, rest = out.partition("only on your own turn.\nPass to Anna.")
    assert "Your color" not in covered
    assert "Your color is blue" in rest
    assert "Turn 3" in rest
    assert "Pass to" not in rest


def test_an_absent_player_is_named_and_only_the_host_can_fill_the_seat(converse):
    table = hosted("Anna", "Bea")
    out = converse(table.guest("Bea"), going(table, "Anna"), "gnome 1", going(table, "Anna", False))
    assert "Anna is not connected.\nNo seat can change hands here now.\nAnna is back." in out
    out = converse(table.host, going(table, "Anna"), "gnome 3", "gnome １")
    assert "type gnome 1 to let a gnome play on, or take 1 to play here." in out
    assert "gnome 1 (Anna), gnome 2 (Bea).\nA gnome plays on for Anna.\n" in out


def test_the_screen_is_covered_when_the_host_takes_a_seat_and_when_its_guest_sits_again(converse):
    table = hosted("Anna")
    anna = table.guest("Anna")
    script = moving(table, "joker a1"), "b", "take anna", "b", "1", "a", anna.sit
    pages = [page for page in converse(table.host, *script).split(CLEARED) if page.strip()]
    first, taken, annas, last = pages
    assert "Your color is red" in first
    assert "Anna now plays at this keyboard." in taken
    assert annas.index("Pass to Anna") < annas.index("Your color is blue")
    assert "Anna is back.\nWaiting for Anna." in last


def test_a_seat_is_taken_back_from_its_stand_in_at_one_keyboard(converse):
    out = converse(acorn(), "gnome Bea", "take", "take Bea", "a", "1")
    assert "Type one of these: take 2 (Bea)." in out
    assert "Pass to Bea" in out.partition("Bea now plays at this keyboard.")[2]


@pytest.mark.parametrize(
    ("change", "reason"),
    [("leave", "A gnome is playing for you."), ("take_to_keyboard", "at the host's keyboard.")],
)
def test_a_guest_who_loses_the_seat_is_told_why_and_can_take_it_back(converse, change, reason):
    table = hosted("Anna")
    script = lambda: getattr(table.evening, change)("Anna"), "1", "sit", "joker a1"
    away, _, back = converse(table.guest("Anna"), *script).partition("Anna is back.")
    assert reason in away
    assert ", type sit.\n" in away
    assert "Anna plays Joker." in back


def test_a_guest_changes_name_during_a_game_and_keeps_the_seat(converse):
    out = converse(hosted("Anna").guest("Anna"), "name bea", "name Kis Anna", "rename Bea B", "1")
    for part in "is taken", "Anna is now called Kis Anna.", "Only the host", "Kis Anna plays":
        assert part in out


def test_a_stand_in_wins_for_its_person_who_then_sits_out(converse):
    table = hosted("Anna")
    *earlier, last = first_moves()
    moving(table, *earlier)()
    out = converse(table.guest("Anna"), "leave", moving(table, last), "sit")
    assert "The gnome wins for Anna!" in out
    assert "Anna wins!" not in out
    assert "You are sitting out. To play again, type sit.\nScore: Anna 1, Bea 0\n" in out
    assert "Next game: Bea, Pip.\nSitting out: Anna.\n" in out
    assert "Next game: Bea, Anna.\n" in out


def test_a_guest_follows_the_hosts_rematch(converse):
    table = hosted("Bea")
    finish(table.host)
    out = converse(table.guest("Bea"), "rematch", table.evening.deal)
    assert out.count("Wait for the host") == 2
    assert out.count("Anna wins!") == out.count("Only the host can") == 1
    assert "Bea, your move:" in out


def test_a_guest_misses_no_result_and_no_finale_when_the_host_deals_at_once(converse):
    table = hosted("Bea")
    table.evening.person("Anna").wins = 1

    def two_games_and_a_deal():
        for seed in "fern", None:
            finish(table.host)
            table.evening.deal(seed)

    table.evening.person("Bea").wins = 2
    out = converse(table.guest("Bea"), two_games_and_a_deal)
    finale = table.evening.finale
    told, _, new_game = out.partition(f"{finale.champion} is the champion of the evening!\nGame 1")
    assert told.count(" wins!\n") == told.count("The same deal again") == 2
    assert "Players: Anna, Bea." in new_game


def test_a_piped_guest_is_told_the_result_and_leaves_though_the_host_deals_at_once(converse):
    table = hosted("Bea")
    script = lambda: finish(table.host).evening.deal(), "never read"
    out = converse(table.guest("Bea"), *script, has_keyboard=False)
    assert "Anna wins!" in out
    assert out.count("Players: ") == 1


def test_a_piped_latecomer_stays_for_the_next_game_and_reads_nothing_before(converse):
    table = hosted("Bea")
    table.evening.add("Cili", key="key")
    script = lambda: finish(table.host), table.evening.deal
    out = converse(table.guest("Cili"), *script, has_keyboard=False)
    assert out.index("will play in the next") < out.index("wins!") < out.index("Players: Bea, C")


def test_a_host_who_watches_gnomes_can_skip_to_the_end(converse):
    table = hosted(players=["bot:easy", "bot:easy"])
    out = converse(table.host, table.evening.let_gnome_move, "1", "skip")
    assert "To skip to the end, type skip." in out
    assert " wins!" in out
    assert out.count(" plays ") <= 2


def claiming(table, name):
    def claim():
        table.host.host.claims[:] = [Claim(table.evening.person(name))] if name else []
        table.evening.notify()

    return claim


def test_a_claim_holds_up_neither_the_narration_nor_a_command(converse):
    table = hosted("Anna", "Bea")
    script = claiming(table, "Bea"), moving(table, None), "log", "yes", "yes"
    again = going(table, "Bea"), claiming(table, "Bea"), "no"
    question, _, rest = converse(table.host, *script, *again).partition("Allow it? Type yes or no.")
    assert question.endswith("the seat of Bea, who is connected.\n")
    assert rest.index("Anna plays") < rest.index("1. Anna: ") < rest.index("Nobody is asking")
    assert "Bea, who is not connected." in rest
    assert table.host.host.answers == [True, False]


@pytest.mark.parametrize(("lines", "answers"), [(["yes"], []), (["yes", "yes"], [True])])
def test_a_yes_meant_for_someone_who_has_left_lets_no_other_in(converse, lines, answers):
    table = hosted("Anna", "Bea")
    out = converse(table.host, *(claiming(table, name) for name in ("Bea", None, "Bea")), *lines)
    assert "Whoever asked for the seat of Bea has left." in out
    assert out.count("Allow it?") == 3
    assert table.host.host.answers == answers


@posix_only("the loop handles no signals")
def test_a_signal_during_a_save_loses_no_move(converse, monkeypatch, home):
    client, write = acorn(), SaveFile.write

    def signal_and_write(file, record):
        assert signal.getsignal(signal.SIGTERM) is not signal.SIG_DFL, "it would end the tests"
        os.kill(os.getpid(), signal.SIGTERM)
        write(file, record)

    monkeypatch.setattr(SaveFile, "write", signal_and_write)
    out = converse(client, "a", "joker a1", asyncio.Event().wait)
    assert "manogame resume" in out.rpartition(CLEARED)[2]
    assert saved(home)["moves"] == ["joker a1"]


def test_ctrl_c_on_windows_which_cancels_the_main_task_covers_the_hand(converse):
    async def opened():
        tasks.append(asyncio.current_task())
        return acorn()

    tasks = []
    out = converse(opened(), "a", lambda: tasks[0].cancel(), asyncio.Event().wait)
    assert "Goodbye" in out.partition("your move: " + CLEARED)[2]
