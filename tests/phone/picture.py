"""Takes the README's picture from the real page: `python -m tests.phone.picture`."""

import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from manogame import bots
from manogame.engine.board import hole_name
from tests.net.clients import Room
from tests.phone.browser import Phone, chromium, phone_context, seat

PICTURE = Path(__file__).parents[2] / "docs" / "phone.png"
WIDTH, HEIGHT, GAP = 330, 640, 16


def screens(browser, room):
    """The name, a turn with a ball picked, and the end."""
    host = room.host(seats=3, seed="panda-tuba-417")
    phone = Phone(phone_context(browser, (WIDTH, HEIGHT)), host.link)
    phone["#name"].fill("Anna")
    yield phone.page.screenshot()
    phone.join("Anna")
    seat(host, "Bea", "Grandpa")
    while not host.place.is_over:
        place = host.party.spot_of("Anna") if host.place.mover is None else host.place
        view = place.private_view()
        move = bots.create("normal").choose(view)
        if view.turn == 7 and not view.bounce:
            phone.shows(host)
            phone.tap(view.hand.index(move.card), hole_name(move.hole))
            yield phone.page.screenshot()
        place.play(move)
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
