"""The manual's commands work, its links lead somewhere, and it names every flag."""

import re
import shlex
from itertools import takewhile
from pathlib import Path

import pytest

from manogame.cli.commands import program
from tests.bots.test_page import OWN_BOT
from tests.cli.running import first_moves, run, write_record

pytestmark = pytest.mark.usefixtures("hasty_review")
ROOT = Path(__file__).parents[2]


def commands_in(page):
    """Without their pipes and redirections. A line with [brackets] is a pattern, not a command."""
    blocks = "".join(re.findall(r"^```.*?\n(.*?)^```", page.read_text("utf-8"), re.M | re.S))
    for line in re.findall(r"^(?:\$ )?manogame((?: [^[\n]*)?)$", blocks, re.M):
        words = shlex.split(line, comments=True)
        yield list(takewhile(lambda word: word[0] not in "<>|&", words))


def skip_the_network(opening, plain):
    opening.close()
    print("opened")


PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "command", [command for page in PAGES for command in commands_in(page)], ids=" ".join
)
def test_a_command_in_the_manual_works(command, home, monkeypatch):
    if {"host", "join"} & set(command):
        monkeypatch.setattr("manogame.cli.launch.play", skip_the_network)
    write_record(home / "saves" / "unfinished.json", first_moves(2))
    write_record(home / "saves" / "finished.json", first_moves())
    if {"resume", "replay"} & set(command):
        for file in (word for word in command if word.endswith(".json")):
            write_record(Path(file), first_moves(2))
    Path("mybot.py").write_text(OWN_BOT, "utf-8")
    briefly = ["--games", "1", "--jobs", "1"] if "simulate" in command else []
    status, out, err = run(*command, *briefly, typed=[])
    assert (status, err) == (0, "")
    assert out


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_manual_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.is_file()
        assert not anchor or anchor in anchors_in(target)


def test_the_manual_names_every_flag():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    options = (option for command in program.commands.values() for option in command.params)
    flags = {flag for option in options for flag in option.opts if flag.startswith("--")}
    assert flags <= set(re.findall(r"--[\w-]+", manual))
