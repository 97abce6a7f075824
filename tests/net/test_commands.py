"""`host`, `join` and `resume` with no terminal, as a script would run them."""

import json
import re
import socket
import subprocess
import time

import pytest

from manogame.storage.players import Player
from tests.cli.running import PROGRAM, first_moves, run, saved
from tests.net.clients import LOOPBACK, PATIENCE, link, play, until

pytestmark = pytest.mark.usefixtures("hasty_review")
HOST = "host", "--bind", LOOPBACK, "--port", "0"


@pytest.fixture
def start():
    """Starts a command whose stdin is at its end, and returns it with its first line."""
    started = []

    def start(*arguments):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(process := subprocess.Popen([*PROGRAM, *arguments], text=True, **pipes))
        return process, process.stdout.readline().strip()

    yield start
    for process in started:
        process.kill()
        process.communicate()


def steps_known(guest):
    return len(list(guest.view(None).history)) if guest.game_number else None


def test_a_killed_host_is_resumed_and_ends_with_0(room, start, home):
    process, printed = start(*HOST, "--seats", "2", "--seed", "moss")
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-z]{10}", printed)
    guests = [room.guest(printed, name) for name in ("Anna", "Bea")]
    moves = first_moves(seed="moss")
    in_a_bounce = next(number for number, move in enumerate(moves) if move.startswith("aim"))
    for number, move in enumerate(moves):
        until(lambda done=number: all(steps_known(guest) == done for guest in guests))
        room.do(until(lambda: [it for it in guests if it.mover is not None])[0].play, move)
        if number in (0, in_a_bounce - 1):
            process.kill()
            process.wait()
            process, again = start("resume")
            assert again == printed
    out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err) == (0, "")
    assert "wins!" in out
    until(lambda: all(guest.is_over for guest in guests))
    records = [json.loads(path.read_bytes()) for path in (home / "saves").glob("*.json")]
    assert len(records) > 1  # the host's, and what the guests keep
    assert all(record["moves"] == moves for record in records)
    assert not list((home / "hosted").iterdir())


def test_resume_sends_the_end_that_a_paused_host_still_owed(room, home, start):
    host, anna, bea = room.table()
    play([anna, bea])
    room.do(host.close)
    process, printed = start("resume")
    assert printed == link(host)
    next(line for line in process.stdout if " wins!" in line)
    time.sleep(1)  # as long as a phone waits before it knocks again
    for guest in anna, bea:
        assert room.join(printed, key=guest.key).state["code"] == guest.state["code"]
    assert process.wait(PATIENCE) == 0
    assert "no unfinished game" in run("resume").err


def test_a_host_with_no_terminal_does_not_wait_for_ever_to_send_the_end(room, monkeypatch):
    monkeypatch.setattr("manogame.net.host.host.END_PATIENCE", 0.05)
    host, anna, bea = room.table()
    play([anna, bea])
    room.do(host.close)
    status, out, _ = run("resume")
    assert (status, out.splitlines()[0]) == (0, link(host))


def test_a_script_plays_a_whole_game_through_join(room, home, tmp_path):
    host = room.host(Player("Pip", "normal"), seats=2, save=tmp_path / "hosted.json")
    status, out, err = run("join", link(host), "--name", "Anna", piped=["hint", *["1"] * 200])
    assert (status, err) == (0, "")
    assert "The host chose this deal" in out
    assert "wins!" in out
    assert saved(home)["moves"] == list(host.view(None).history.notation())


def test_a_host_gives_each_seat_its_chosen_color(room):
    status, out, _ = run(*HOST, "bot:easy", "bot:easy", "--seats", "2", "--colors", "GB")
    assert status == 0
    assert "Pip is green. Moha is blue." in out


def test_leaving_tells_the_way_back_and_the_name_is_remembered(room):
    host = room.host(seats=2)
    first = room.guest(link(host), "Bea")
    room.do(host.evening.add_gnome, "normal")
    room.do(first.close)
    status, out, _ = run("join", link(host), piped=["quit"])
    assert status == 0
    assert out.endswith(f"Your seat is kept. To come back: manogame join {link(host)}\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (HOST, "--seats"),
        ((*HOST, "A", "B", "C", "--seats", "2"), "do not fit"),
        ((*HOST, "bot:clever", "--seats", "2"), "not a level"),
        ((*HOST, "--seats", "5"), "5"),
        ((*HOST, "--seats", "2", "--seed", " "), "seed is empty"),
        (("host", "--seats", "2", "--bind", LOOPBACK, "--port", "70000"), "0 to 65535"),
        (("host", "--seats", "2", "--bind", "laptop"), "not an IP address"),
        ((*HOST, "--seats", "2", "--colors", "RGB"), "need 2 colors"),
        (("join",), "link"),
        (("join", "villa-panda-419", "--watch"), "not a game's link"),
        (("join", "127.0.0.1:1/abc"), "--name"),
        (("join", "127.0.0.1:1/abc", "--name", " "), "name is empty"),
        (("join", "127.0.0.1:1/abc", "--name", "A", "--watch"), "not both"),
    ],
)
def test_wrong_arguments(arguments, words):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert words in err


def test_a_taken_port_and_a_refusal_end_with_1(room):
    with socket.create_server((LOOPBACK, 0)) as other:
        status, _, err = run(*HOST[:-1], other.getsockname()[1], "--seats", "2")
    assert (status, "is taken" in err) == (1, True)
    host, *_ = room.table(has_terminal=False)
    assert run("join", link(host), "--name", "Cili") == (
        1,
        "",
        "The table is full. You can still watch.\n",
    )
    status, _, err = run("resume")
    assert (status, "still open elsewhere" in err) == (1, True)
