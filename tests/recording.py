"""Record the README's picture from the real program: `python -m tests.recording`."""

import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont

from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.saves import SaveFile
from tests.terminal import Terminal, manogame

TARGET = Path(__file__).parents[1] / "docs" / "game.gif"
CELL_WIDTH, CELL_HEIGHT, FONT_SIZE = 10, 20, 16
FRAME = 0.06  # seconds
# The same game near its end: Anna is about to push the last blue ball, which is Bea's.
LATER = (
    "side:RG b2, either:RB a3, either:RG e4, bounce c4, aim d4, push d5, diagonal:RB b4, joker a1, "
    "lonely e5, side:YG c2, bounce b3, aim b3, push c3, bounce b5, aim c4, aim b4, aim c4, "
    "side:GB c1, joker b3, either:YB d4, swap"
)
# Each command, then its keys. A number is a pause in seconds, and a key is followed by a short one.
FILM = [
    ([], [2]),
    (
        ["play", "Anna", "Bea", "--seed", "5313"],
        [
            *(2, "space", 1.5, "tab", "tab", "tab", 0.5, "enter", 2.5),
            *("space", 1, "tab", "enter", 1.5, "enter", 1.5, "enter", 3, "enter", 3, "enter", 2.5),
        ],
    ),
    (["resume", "later.json"], [1.5, "space", 1, "tab", 1, "enter", 2.5, "down", 1, "enter", 10]),
]


def film(arguments, steps, home):
    """The screen's cells, and for how long each stood."""
    env = {"MANOGAME_HOME": home, "LANGUAGE": "en", "TERM": "xterm", "COLORTERM": "truecolor"}
    with Terminal(manogame(*arguments), env=env, cwd=home) as terminal:
        terminal.wait_for("q leave")
        for step in steps:
            if isinstance(step, str):
                terminal.press(step)
            end = time.monotonic() + (0.5 if isinstance(step, str) else step)
            while (start := time.monotonic()) < end:
                terminal.wait_until_quiet(0.01)
                cells = terminal.cells
                time.sleep(max(0, start + FRAME - time.monotonic()))
                yield cells, time.monotonic() - start


def picture(cells, fonts):
    image = Image.new("RGB", (len(cells[0]) * CELL_WIDTH, len(cells) * CELL_HEIGHT))
    draw = ImageDraw.Draw(image)
    for row, line in enumerate(cells):
        for column, cell in enumerate(line):
            colors = ["black" if color == "default" else f"#{color}" for color in cell[1:3]]
            ink, paper = colors[::-1] if cell.reverse else colors
            x, y = column * CELL_WIDTH, row * CELL_HEIGHT
            image.paste(paper, (x, y, x + CELL_WIDTH, y + CELL_HEIGHT))
            if cell.data == "▀":
                image.paste(ink, (x, y, x + CELL_WIDTH, y + CELL_HEIGHT // 2))
            elif cell.data.strip():
                draw.text((x, y), cell.data, ink, fonts[cell.bold])
    return image


def load_fonts():
    names = {False: "DejaVuSansMono.ttf", True: "DejaVuSansMono-Bold.ttf"}
    return {bold: ImageFont.truetype(name, FONT_SIZE) for bold, name in names.items()}


def main():
    fonts, screens, durations = load_fonts(), [], []
    with TemporaryDirectory() as home:
        dealt = Setup(read_players(["Anna", "Bea"]), seed="5313").record()
        SaveFile(Path(home, "later.json")).write(replace(dealt, moves=tuple(LATER.split(", "))))
        for cells, seconds in (frame for part in FILM for frame in film(*part, home)):
            if screens and cells == screens[-1]:
                durations[-1] += seconds * 1000
            else:
                screens.append(cells)
                durations.append(seconds * 1000)
    first, *rest = (picture(cells, fonts) for cells in screens)
    first.save(TARGET, save_all=True, append_images=rest, duration=durations, loop=0)
    print(f"{TARGET.name}: {len(screens)} frames, {sum(durations) / 1000:.0f} seconds")


if __name__ == "__main__":
    main()
