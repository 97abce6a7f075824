"""`host` and `join` as people use them, each on a pseudo-terminal and with a home of its own."""

from tests.tools import needs

Image, zxingcpp = needs("PIL.Image"), needs("zxingcpp")

from dataclasses import replace
from threading import Event

import pytest

from manogame import Rules
from manogame.storage.players import read_players
from manogame.storage.record import Record
from tests.cli.running import saved
from tests.net.clients import LOOPBACK
from tests.net.made_up import saying, state_of
from tests.terminal import Terminal, manogame
from tests.tui.real import SECRETS, answer, reveal

HOST = "host", "--bind", LOOPBACK, "--port", "0"


@pytest.fixture
def start(room, tmp_path):
    def start(computer, *arguments):
        home = tmp_path / computer
        home.mkdir(exist_ok=True)
        (home / "settings.json").write_text('{"animation": "off", "stories": false}')
        return room.enter_context(Terminal(manogame(*arguments), env={"MANOGAME_HOME": home}))

    return start


def scan(terminal):
    """What a camera reads from the screen. A cell is two squares, one above the other."""

    def color(name, default):
        return f"#{default if name == 'default' else name}"

    cells = terminal.cells
    picture = Image.new("RGB", (len(cells[0]) * 8, len(cells) * 16))
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            ink, paper = color(cell.fg, "eeeeee"), color(cell.bg, "111111")
            for top, inked in (y * 16, "▀█"), (y * 16 + 8, "▄█"):
                picture.paste(
                    ink if cell.data in inked else paper, (x * 8, top, x * 8 + 8, top + 8)
                )
    return next((code.text for code in zxingcpp.read_barcodes(picture)), None)


def push(terminal):
    terminal.wait_for("Enter push")
    answer(terminal, "tab", "Enter pushes")
    answer(terminal, "enter", "is thinking")


def test_a_friend_scans_the_code_joins_and_is_back_after_the_host_is_killed(start, tmp_path):
    host = start("table", *HOST, "Anna", "--seats", "2", "--seed", "acorn")
    link = host.wait_until(lambda: scan(host), "a QR code")
    host.wait_for(link)
    guest = start("friend", "join", link)
    guest.wait_for("What is your name")
    guest.send("Bea\r")
    guest.wait_for("Anna is thinking")
    reveal(host)
    push(host)
    host.wait_for("Bea is thinking")

    host.process.kill()
    guest.wait_for("connection to the host is lost")
    host = start("table", "resume")
    guest.wait_until(lambda: "is lost" not in guest.text, "the guest to be back")
    push(guest)
    host.wait_for("Turn 3")
    guest.wait_for("Turn 3")
    # The host's color is covered after a resume, until Space.
    assert not SECRETS.search(host.raw.decode(errors="replace"))
    assert len(saved(tmp_path / "table")["moves"]) == 2

    for terminal, way_back in (guest, "join " + link), (host, "resume"):
        terminal.press("ctrl+c")
        assert terminal.wait_for_exit() == 0
        assert terminal.is_restored
        assert way_back in terminal.text.replace("\n", "")


def test_the_plain_lobby_seats_people_and_asks_about_a_guest_with_no_key(start, room):
    host = start("table", *HOST, "--plain")
    link = host.wait_for(r"^http://\S+/\w{10}$")[0]
    bea = room.join(link, name="Bea")
    for line, reply in [
        ("add Zoe", r"Bea, Zoe\."),
        ("add zoe", '"zoe" is taken'),
        ("add bot:hard", r"Zoe, Pip\."),
        ("up ZOE", r"Zoe, Bea, Pip\."),
        ("remove Max", 'Nobody here is called "Max"'),
        ("remove Pip", r"Zoe, Bea\."),
        ("start", "Turn 1"),
    ]:
        host.send(f"{line}\r")
        host.wait_for(reply)
    bea.close()
    host.wait_for("take 2")
    back = room.connect(link).hello(name="Bea")
    host.wait_for("Allow it")
    host.send("yes\r")
    assert back.expect("state")["you"] == 1


@pytest.mark.parametrize("flags", [[], ["--plain"]], ids=["app", "plain"])
def test_a_host_that_keeps_changing_its_story_does_not_crash_the_guest(start, flags):
    """Each state is sound by itself, but does not follow from the one before."""
    small = Record("acorn", Rules(), read_players(["Anna", "Bea"]))
    large = Record("moss", Rules(7), read_players(["Cili", "[/", "{0}", "Dani"]))
    renamed = replace(small, players=read_players(["Emma", "[/"]))
    escapes = "Hello\x1b]0;title\x07\x9b2J"
    story = [
        (state_of(small, small.game(), 1), "Anna"),
        (state_of(renamed, renamed.game(), 1), "Emma"),
        (state_of(renamed, renamed.game(), None) | {"notice": escapes}, r"given to someone"),
        (state_of(renamed, renamed.game(), 0) | {"notice": escapes}, r"Hello\?"),
        (state_of(large, large.game(), 3), "sent something"),
    ]
    cues = [Event() for _ in story]
    frames = [
        frame for cue, (message, _) in zip(cues, story, strict=True) for frame in (cue, message)
    ]
    with saying(*frames) as link:
        guest = start("friend", "join", link, "--name", "Bea", *flags)
        for cue, (_, words) in zip(cues, story, strict=True):
            since = len(guest.raw)
            cue.set()
            guest.wait_for_output(words, since)
        if not flags:
            guest.press("ctrl+c")
        assert guest.wait_for_exit() == 1
    assert guest.is_restored
    assert not any(
        bytes_ in guest.raw for bytes_ in (b"\x1b]0;title", b"title\x07", "\x9b".encode())
    )
    assert "crashed" not in guest.text


def test_a_name_that_will_not_do_is_asked_for_again(start):
    host = start("table", *HOST, "Anna")
    guest = start("friend", "join", host.wait_until(lambda: scan(host), "a QR code"))
    guest.wait_for("What is your name")
    for line, reply in [
        ("anna", "Is that you"),
        ("no", r"(?s)name\?.*name\?"),
        ("", "A name is empty"),
        ("Bea", "Waiting for the"),
    ]:
        guest.send(f"{line}\r")
        guest.wait_for(reply)
