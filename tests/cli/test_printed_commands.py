"""What is printed does what it says when it is pasted into a real shell, and nothing else."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.cli.running import first_moves, run, saved, write_record
from tests.tools import posix_only

pytestmark = pytest.mark.usefixtures("hasty_review")
SHELLS = [shell for shell in ("sh", "zsh", "fish") if shutil.which(shell)]


def commands_in(text):
    return [line[line.index("manogame ") :] for line in text.splitlines() if ": manogame " in line]


@posix_only("there are no such shells")
@pytest.mark.parametrize("seed", ["acorn", "\\';echo hi;#"])
def test_a_shell_runs_nobodys_text(seed):
    players = [{"name": "a\\"}, {"name": ";echo HI;#"}]
    path = write_record(Path("Anna's game.json"), first_moves(seed=seed), seed, players)
    commands = commands_in(run("replay", path).out + run("resume", path).out)
    script = "\n".join(line.replace("manogame", "printf '<%s>'", 1) for line in commands)
    for shell in SHELLS:
        ran = subprocess.run([shell, "-c", script], capture_output=True, text=True, check=True)
        assert ran.stdout.startswith("<play><--seed>")
        assert ran.stdout.endswith("<resume><Anna's game.json>")
        assert "hi\n" not in ran.stdout.lower()


def test_the_same_deal_again_is_the_same_deal(home):
    story = run("replay", "--seed", "Oak", "--players", "3", "--size", "7", "--corner-push").out
    assert "for 3 players" in story
    run(*commands_in(story)[-1].split()[1:], "A", "B", "C", piped=["1"])
    record = saved(home)
    assert (record["seed"], record["rules"]["size"], record["rules"]["corner_push"]) == (
        "oak",
        7,
        True,
    )
