"""The main screens as plain text. To accept a change, run with MANOGAME_PIN=1 and read the diff."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from manogame import Rules
from manogame.evening.setup import Setup
from manogame.review.replay import Replay
from manogame.storage.players import read_players
from manogame.storage.settings import Look
from manogame.words.language import speak
from tests.evening.tables import at_keyboard
from tests.pictures import HIT, LAST_BALLS, WORKED, played_out, prepared_record, seed_rolling
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import STILL

pytestmark = pytest.mark.usefixtures("no_waiting")

ACORN = Setup(read_players(["Anna", "Bea", "Cili"]), seed="acorn").record()
CROWDED = Setup(
    read_players(["Zsófia-Magdolna1", "小明" * 8, "[/", "%s{0}[red]x"]), Rules(size=7), "34"
).record()
BOUNCE = prepared_record(WORKED, "bounce side:RY", seed=seed_rolling(HIT))
LAST = prepared_record(LAST_BALLS, "joker joker")
FINISHED = played_out(ACORN)
SCREENS = {
    "menu": (None, ""),
    "set-up": (None, "down enter"),
    "settings": (None, "up up enter"),
    "hand-over": (ACORN, ""),
    "turn": (ACORN, "space tab"),
    "help": (ACORN, "space question_mark"),
    "leaving": (ACORN, "space q"),
    "crowded": (CROWDED, "space"),
    "aiming": (BOUNCE, "space enter enter"),
    "landed": (BOUNCE, "space enter enter up up right enter enter"),
    "last-ball": (LAST, "space tab enter"),
    "child": (prepared_record(WORKED, "joker side:RG", face_up=True), "tab"),
    "end": (FINISHED, ""),
    "facts": (FINISHED, "f"),
    "replay": (Replay(FINISHED), "down down right"),
}


@pytest.mark.parametrize(
    ("name", "variant"),
    [
        *((name, "") for name in SCREENS),
        ("turn", "hu"),
        ("last-ball", "hu"),
        ("end", "hu"),
        ("turn", "ascii"),
    ],
)
@in_a_loop
async def test_a_screen_is_as_pinned(name, variant):
    opening, keys = SCREENS[name]
    speak("hu" if variant == "hu" else "en")
    settings = replace(STILL, look=Look.ASCII) if variant == "ascii" else STILL
    async with Driven(
        at_keyboard(opening) if hasattr(opening, "deal") else opening, settings
    ) as game:
        await game.settle()
        await game.press(*keys.split())
        pinned = Path(__file__).parent / "pinned" / f"{name}.{variant}.txt".replace("..", ".")
        if os.environ.get("MANOGAME_PIN"):
            pinned.write_text(game.text + "\n", "utf-8")
        assert game.text + "\n" == pinned.read_text("utf-8")
