"""Takes the README's picture from the real page: `python -m tests.phone.picture`."""

import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from manogame import bots
from tests.net.clients import Room, now, until
from tests.phone.browser import Phone, chromium, moves_of, phone_context, play, seat, view_of

PICTURE = Path(__file__).parents[2] / "docs" / "phone.png"
WIDTH, HEIGHT, GAP = 330, 640, 16


def screens(browser, room):
    """The name, a turn with a ball picked, and the end."""
    host = room.host(seats=3, seed="panda-tuba-417")
    phone = Phone(phone_context(browser, (WIDTH, HEIGHT)), host)
    phone["#name"].fill("Anna")
    yield phone.page.screenshot()
    phone.join("Anna")
    seat(host, "Bea", "Grandpa")
    while not (place := now(host)).is_over:
        view = view_of(host, "Anna") if place.mover is None else place.private_view()
        move, done = bots.create("normal").choose(view), len(moves_of(host))
        if place.mover is not None:
            play(host, move)
            continue
        phone.shows(host)
        if view.turn == 7 and not view.bounce:
            phone.pick(move, view)
            yield phone.page.screenshot()
        phone.play(move, view)
        until(lambda done=done: len(moves_of(host)) > done)
    phone.shows(host)
    yield phone.page.screenshot()


def main():
    with TemporaryDirectory() as home, chromium() as browser, Room() as room:
        os.environ["MANOGAME_HOME"] = home
        shots = [Image.open(BytesIO(shot)) for shot in screens(browser, room)]
    picture = Image.new("RGBA", (len(shots) * (WIDTH + GAP) - GAP, HEIGHT))
    for index, shot in enumerate(shots):
        picture.paste(shot, (index * (WIDTH + GAP), 0))
    picture.quantize().save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
