import pytest
from rich.color import Color as RichColor
from rich.color import ColorSystem

from manogame.engine.cards import SAMPLES
from manogame.storage.settings import Look
from manogame.tui.art import palette
from manogame.tui.art.canvas import Canvas, Pen
from manogame.tui.art.cards import paint_card
from manogame.tui.art.layout import lay_out
from manogame.tui.art.palette import ASCII, CONTRAST, LETTERS, WOOD, WOOD_256
from tests.pictures import HIT, WORKED, seed_rolling
from tests.tui.sitting import lines_of, sit

PALETTES = {"wood": WOOD, "256": WOOD_256, "contrast": CONTRAST, "letters": LETTERS}


@pytest.mark.parametrize(
    ("look", "colors", "unicode", "expected"),
    [
        (Look.WOOD, "truecolor", True, WOOD),
        (Look.WOOD, "256", True, WOOD_256),
        (Look.WOOD, "standard", True, CONTRAST),
        (Look.WOOD, None, True, LETTERS),
        (Look.WOOD, "truecolor", False, ASCII),
        (Look.CONTRAST, "truecolor", True, CONTRAST),
        (Look.ASCII, "truecolor", True, ASCII),
    ],
)
def test_a_look_gives_way_to_what_the_terminal_can_show(look, colors, unicode, expected):
    assert palette.choose_palette(look, colors, unicode) is expected


@pytest.mark.parametrize(
    ("look", "system"), [(WOOD_256, ColorSystem.EIGHT_BIT), (CONTRAST, ColorSystem.STANDARD)]
)
def test_no_two_parts_of_the_board_round_to_one_color(look, system):
    parts = [*look.balls, look.wood, look.rim, palette.WHITE]
    rounded = {RichColor.from_rgb(*rgb.to_bytes(3)).downgrade(system).number for rgb in parts}
    assert len(rounded) == len(parts)


@pytest.mark.parametrize("look", PALETTES)
def test_symbols_alone_tell_the_whole_board_and_the_cursor(look):
    turn = sit(WORKED, "lonely joker").press("tab")
    board = turn.lines(turn.layout.board, PALETTES[look])
    marks = ["".join(mark for mark in line if mark in "♥★♣♦▶◀") for line in board]
    assert " ".join(filter(None, marks)) == "♥♣▶★◀ ♦♣ ★♥♥ ♦♣ ♦★♥"


def test_without_color_a_target_has_another_shape():
    turn = sit(WORKED, "lonely joker")
    board = turn.lines(turn.layout.board, LETTERS)
    assert board[3].split() == ["1", "(♥)", "(♣)", "·", "·", "│", "★", "│"]


@pytest.mark.parametrize("look", PALETTES)
def test_every_kind_of_card_has_a_picture_of_its_own(look):
    pictures = {str(paint_card(card, PALETTES[look]).cells()[:6]) for card in SAMPLES}
    assert len(pictures) == len(SAMPLES)


def test_the_ascii_look_has_a_substitute_for_all_that_the_table_draws():
    turn = sit(WORKED, "bounce side:RY", face_up=True, seed=seed_rolling(HIT))
    for key in "tab", "a5", "c2", "c3", "c3", "tab":
        lines = [line for canvas in turn.press(key).canvases(ASCII) for line in lines_of(canvas)]
        assert "".join(lines).replace("Manó", "").translate(palette.TO_ASCII).isascii()


def test_wide_letters_take_two_cells_and_accents_none():
    canvas = Canvas(6, 1, WOOD)
    canvas.write(0, 0, "小x\u0301明明", Pen(0))
    assert [cell[0] for cell in canvas.cells()[0]] == ["小", "", "x\u0301", "明", "", " "]


def test_a_joined_emoji_is_one_letter():
    canvas = Canvas(3, 1, WOOD)
    canvas.write(0, 0, "👩\u200d🚀x", Pen(0))
    assert [cell[0] for cell in canvas.cells()[0]] == ["👩\u200d🚀", "", "x"]


@pytest.mark.parametrize(("terminal", "is_classic"), [({}, True), ({"WT_SESSION": "1"}, False)])
def test_the_classic_console_gets_only_characters_of_its_font(monkeypatch, terminal, is_classic):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        patch.setattr("os.environ", terminal)
        substitutes = palette.substitutes(WOOD)
    ours = "".join(map(chr, palette.TO_ASCII))
    code_pages = "".join(bytes(range(256)).decode(page, "ignore") for page in ("cp437", "cp1252"))
    font = set(code_pages + "♥♣♦►◄▲▼←↑↓→↔↕●○")  # all of these are in Windows Glyph List 4
    assert (set(ours.translate(substitutes)) <= font) == is_classic
    assert len(set("♥★♣♦".translate(substitutes))) == 4


def test_a_large_ball_has_one_large_symbol_and_no_small_one():
    turn = sit(WORKED, "joker joker")
    turn.layout = lay_out(5, 200, 48)
    assert not set("".join(turn.lines(turn.layout.board))) & set("♥★♣♦")
