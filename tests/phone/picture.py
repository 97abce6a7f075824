"""Takes the README's picture from the real page: `python -m tests.phone.picture`."""

import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from manogame import bots
from manogame.engine.guesses import guess_options
from manogame.evening.match import gnomes_answer
from tests.net.clients import Room
from tests.phone.browser import Phone, Table, chromium, new_device

PICTURE = Path(__file__).parents[2] / "docs" / "phone.png"
WIDTH, HEIGHT, GAP = 330, 640, 16


def screens(browser, room):
    """Anna's phone in an evening played as gnomes would: her name, a turn, a guess, the finale."""
    table = Table(room, room.host())
    phone = Phone(new_device(browser, device_scale_factor=1)).open(table.link, (WIDTH, HEIGHT))
    phone.type("Anna")
    shots = {"name": phone.page.screenshot()}
    phone.join("Anna")
    table.seat("Bea", "Grandpa")
    while not table.evening.champion:
        if not table.evening.is_playing:
            table.do("deal", f"picture{table.evening.game_number}")
        view = table.movers_view
        move, guess = gnomes_answer(bots.create("normal"), "normal", view)
        if table.client.names[view.seat] == "Anna" and table.evening.games and view.turn > 5:
            kind = "guess" if len(guess_options(view, move)) == 3 else "turn"
            if kind not in shots and view.would_push(move) not in (None, view.color):
                phone.shows(table)
                phone.pick(move, view)
                shots[kind] = phone.page.screenshot()
        table.play(move, guess=guess)
    phone.screen_is("finale")
    return shots["name"], shots["turn"], shots["guess"], phone.page.screenshot()


def main():
    with TemporaryDirectory() as home, chromium() as browser, Room() as room:
        os.environ["MANOGAME_HOME"] = home
        shots = [Image.open(BytesIO(shot)) for shot in screens(browser, room)]
    picture = Image.new("RGB", (len(shots) * (WIDTH + GAP) - GAP, HEIGHT), "white")
    for index, shot in enumerate(shots):
        picture.paste(shot, (index * (WIDTH + GAP), 0))
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
