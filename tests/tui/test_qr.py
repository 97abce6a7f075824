from tests.tools import needs

Image, ImageFilter, zxingcpp = map(needs, ["PIL.Image", "PIL.ImageFilter", "zxingcpp"])

import pytest
from textual.style import Style

from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.net.links import qr_modules
from manogame.storage.settings import Look, Settings
from manogame.tui.screens.invitation import QrCode, qr_picture
from tests.evening.tables import NoServer
from tests.tui.driving import Driven, in_a_loop

WIDTH, HALF = 7, 7  # of a glyph, in pixels
INKED = {" ": (), "▀": (0,), "▄": (1,), "█": (0, 1)}


def photographed(picture, above, below):
    """On a dark terminal whose glyphs stop short of a cell's top and bottom by so many pixels."""
    rows, height = picture.split("\n"), above + 2 * HALF + below
    photo = Image.new("RGB", ((len(rows[0]) + 2) * WIDTH, (len(rows) + 2) * height), "#222222")
    for y, row in enumerate(rows, 1):
        pieces = row.render(Style.parse("#000000 on #ffffff"), end="")
        cells = [(glyph, style) for text, style in pieces for glyph in text]
        for x, (glyph, style) in enumerate(cells, 1):
            left, right, top = x * WIDTH, (x + 1) * WIDTH, y * height
            photo.paste(style.background.rgb, (left, top, right, top + height))
            for half in INKED[glyph]:
                start = top + above + half * HALF
                photo.paste(style.foreground.rgb, (left, start, right, start + HALF))
    return photo


@pytest.mark.parametrize(
    ("above", "below", "blur"),
    [(0, 0, 0), (2, 0, 0), (3, 0, 0), (4, 0, 0), (1, 1, 1.5), (2, 2, 1.5)],
)
def test_the_code_scans_although_the_terminal_leaves_gaps_between_rows(above, below, blur):
    """A gap below the glyph leaves a thin line, which takes a camera's blur to get past."""
    for number in range(4):
        link = f"http://192.168.1.{20 + number}:6266/k3x9t2m7q{number}"
        photo = photographed(qr_picture(link, 37, 19), above, below).filter(
            ImageFilter.GaussianBlur(blur)
        )
        assert [code.text for code in zxingcpp.read_barcodes(photo)] == [link]


@pytest.mark.parametrize(("look", "size"), [(Look.ASCII, (80, 20)), (Look.CONTRAST, (48, 36))])
@in_a_loop
async def test_the_code_is_dark_on_light_with_a_quiet_zone_of_four(look, size):
    client, link = LocalClient(Evening(Setup(()))), "http://192.168.100.200:62666/k3x9t2m7qa"
    client.host = NoServer()
    client.host.links = [link]
    async with Driven(client, Settings(look=look), size) as game:
        x, y, width, height = game.app.screen.query_one(QrCode).region
        strips = [strip.crop(x, x + width) for strip in game.strips[y : y + height]]
        assert link in game.text
    is_dark, drawn = {"#000000": True, "#ffffff": False}, []
    for strip in strips:
        cells = [(letter, it.style) for it in strip for letter in it.text]
        drawn.append([is_dark[style.bgcolor.name] for _, style in cells])
        drawn.append([is_dark[(it.color if c == "▄" else it.bgcolor).name] for c, it in cells])
    assert [line[4:-4] for line in drawn[4:-5]] == qr_modules(link)
    assert sum(map(sum, drawn)) == sum(map(sum, qr_modules(link)))
