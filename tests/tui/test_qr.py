from tests.tools import needs

Image, ImageFilter, zxingcpp = map(needs, ["PIL.Image", "PIL.ImageFilter", "zxingcpp"])

import pytest
from textual.style import Style

from manogame.tui.widgets.qr import qr_picture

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
        photo = photographed(qr_picture(link, 36, 18), above, below).filter(
            ImageFilter.GaussianBlur(blur)
        )
        assert [code.text for code in zxingcpp.read_barcodes(photo)] == [link]
