import re
import threading
from dataclasses import replace

import pytest
from textual.events import MouseScrollDown, MouseScrollUp

from manogame import Rules
from manogame.engine.board import hole_name
from manogame.engine.moves import Play
from manogame.evening.setup import Setup
from manogame.review import review
from manogame.review.replay import Everyone, Replay
from manogame.review.review import Review
from manogame.storage.code import encode_code
from manogame.storage.folders import saves_folder
from manogame.storage.players import Player, read_players
from manogame.storage.saves import open_game
from manogame.storage.settings import Look, Settings
from manogame.tui.screens import replay
from manogame.tui.viewer.frames import DEAL, Frames
from manogame.tui.viewer.notes import paint_notes
from manogame.words.language import speak
from manogame.words.pieces import color_name
from manogame.words.review import tell_better
from tests.pictures import HIT, WILD, WORKED, played_out, prepared_record, seed_rolling
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import STILL

pytestmark = pytest.mark.usefixtures("no_waiting", "hasty_review")
RECORD = played_out(Setup(read_players(["Anna", "Bea"]), seed="acorn").record())
GAMES = list(RECORD.positions())
STEPS = Replay(RECORD).steps


def scene(viewer):
    return viewer.app.screen.scene


def shown(viewer):
    return scene(viewer).view


def position(viewer):
    return len(list(shown(viewer).history))


@in_a_loop
async def test_it_steps_both_ways_and_jumps_to_either_end_or_to_a_turn():
    async with Driven(Replay(RECORD)) as viewer:
        keys = ("left", 0), ("right", 0), ("right", 1), ("end", -1), ("right", -1), ("left", -2)
        for key, at in keys:
            await viewer.press(key)
            assert shown(viewer).history == GAMES[at].history
        await viewer.press("home")
        await viewer.click(" 2 Bea")
        assert shown(viewer).turn == 2
        await viewer.press("pagedown")
        for wheel, turn in (MouseScrollDown, 13), (MouseScrollUp, 12):
            await viewer.post(wheel(None, 60, 14, 0, 0, 0, False, False, False))
            assert shown(viewer).turn == turn


@pytest.mark.parametrize("eyes", [Everyone.FACE_UP, None, 0])
def test_the_list_the_caption_the_card_and_the_ball_speak_of_one_turn(eyes):
    reel = Frames(Replay(RECORD))
    reel.eyes = eyes
    for frame, step in enumerate(STEPS):
        picture, notes = reel.scene(frame), reel.notes(frame)
        line, name = notes.lines[notes.present].text, reel.names[step.seat]
        assert line.split()[:2] == [str(picture.view.turn), name] == [str(step.turn), name]
        assert picture.display.owner == name
        if isinstance(step.move, Play):
            assert picture.display.cards[picture.display.selected] == step.move.card
        if step.pushed:
            assert line.endswith(color_name(step.pushed))
            assert (
                f"{color_name(step.pushed)} ball at {hole_name(picture.board.cursor)}"
                in notes.story
            )


@in_a_loop
async def test_it_plays_to_the_end_at_one_of_three_speeds(monkeypatch):
    async with Driven(Replay(RECORD)) as viewer:
        await viewer.pilot.press("space")
        for speed in "fast", "slow", "normal":
            await viewer.pilot.press("s")
            assert f"s {speed}" in viewer.lines[-1]
        monkeypatch.setattr(replay, "_PAUSE", 0)
        await viewer.settle()
        assert shown(viewer).winner == GAMES[-1].winner


@in_a_loop
async def test_v_goes_through_face_up_an_onlooker_and_each_player():
    async with Driven(Replay(RECORD)) as viewer:
        for letters in "BR", "??", "B?", "?R", "BR":
            assert "".join(c.letter if c else "?" for c in shown(viewer).colors) == letters
            await viewer.press("v")


@in_a_loop
async def test_an_unfinished_game_gives_away_no_secret_no_code_and_no_review():
    async with Driven(Replay(replace(RECORD, moves=RECORD.moves[:3]))) as viewer:
        for key in "v", "n", "t", "c", "r", "p", "end":
            await viewer.press(key)
            assert scene(viewer).display[:2] == ((None, None), None)
            assert "Chances" not in viewer.text
        assert not viewer.app.clipboard


@in_a_loop
async def test_a_bounce_replays_throw_by_throw():
    record = prepared_record(WORKED, "bounce joker", seed=seed_rolling(WILD, HIT))
    record = replace(record, moves=("bounce a5", "aim c2", "aim c2"))
    async with Driven(Replay(record), Settings()) as viewer:
        await viewer.press("right", "right")
        assert "aims at c2. It flies wild" in viewer.words
        await viewer.pilot.press("right", "right")  # the second cuts the first flight short
        await viewer.settle()
        assert shown(viewer).bounce.at is not None


@in_a_loop
async def test_a_seeds_game_says_at_once_that_gnomes_play():
    async with Driven(Replay.of_seed("42", 2, Rules()), size=(48, 36)) as viewer:
        assert "Gnomes are playing this deal" in viewer.words


@pytest.fixture
def may_go_on(monkeypatch):
    """The review waits until this is set."""
    may_go_on, chances = threading.Event(), review.chances
    monkeypatch.setattr(review, "chances", lambda view: may_go_on.wait(60) and chances(view))
    return may_go_on


@in_a_loop
async def test_the_viewer_is_in_use_while_the_review_is_worked_out(may_go_on):
    async with Driven(Replay(RECORD)) as viewer:
        try:
            await viewer.pilot.press("down", "down", "n")
            assert shown(viewer).turn == 2
            assert "Chances ♦ Anna …" in viewer.text
            assert "still thinking" in viewer.text
        finally:
            may_go_on.set()
        await viewer.settle()
        assert "The gnome would have" in viewer.text
        assert re.search(r"Chances ♦ Anna \d+% +♥ Bea \d+%", viewer.text)


@in_a_loop
async def test_a_click_on_the_graph_jumps_there_and_t_to_the_turning_point():
    turning = Review.whole(Replay(RECORD)).turning_point.turn
    async with Driven(Replay(RECORD)) as viewer:
        x, row = viewer.find("Chances")
        last = viewer.app.screen.table_layout.notes(2).width - 1
        for across, turn in (last, GAMES[-1].turn), (0, 1), (last // 2, GAMES[-1].turn / 2 + 1):
            await viewer.click((x + across, row + 1))
            assert shown(viewer).turn == pytest.approx(turn, abs=0.5)
            assert abs(viewer.lines[row + 2].rindex("│") - x - across) <= 1
        await viewer.press("t")
        assert shown(viewer).turn == turning
        assert f"The turning point was turn {turning}" in viewer.text


@in_a_loop
async def test_n_shows_each_better_move_in_turn_and_then_starts_again():
    better = {at: hint for at, hint in enumerate(Review.whole(Replay(RECORD)).better) if hint}
    async with Driven(Replay(RECORD)) as viewer:
        await viewer.settle()
        for at in [*better, min(better)]:
            await viewer.press("n")
            assert position(viewer) == at
            assert scene(viewer).board.cursor == getattr(better[at].move, "hole", None)
            assert "The gnome would have" in viewer.text


@in_a_loop
async def test_n_says_so_when_no_move_was_clearly_better(monkeypatch):
    monkeypatch.setattr(review, "better_move", lambda view, move: None)
    async with Driven(Replay(RECORD)) as viewer:
        await viewer.press("n")
        assert "saw no clearly better" in viewer.words


@pytest.mark.parametrize("key", ["v", "n"])
@in_a_loop
async def test_a_game_from_a_code_is_unspoiled_until_asked(key):
    async with Driven(Replay.of_code(encode_code(RECORD))) as viewer:
        await viewer.press("t")
        assert scene(viewer).display[:2] == ((None, None), None)
        assert not re.search("Chances|│|1 Anna|→ [♥★♣♦]", viewer.text)
        await viewer.press("right")
        assert "1 Anna" in viewer.text
        assert not re.search("Chances|2 Bea|gnome", viewer.text)
        await viewer.press(key)
        assert all(shown(viewer).colors)
        assert "Chances" in viewer.text


@in_a_loop
async def test_c_copies_the_code_and_a_click_on_the_color_card_does_not():
    async with Driven(Replay(RECORD)) as viewer:
        await viewer.click("blue")
        assert not viewer.app.clipboard
        await viewer.press("c")
        assert viewer.app.clipboard == encode_code(RECORD)


@pytest.mark.parametrize(("keys", "turn"), [("", 1), ("down down down", 3)])
@in_a_loop
async def test_p_plays_on_as_a_new_saved_game_with_the_seats_as_chosen(keys, turn):
    async with Driven(Replay(RECORD)) as viewer:
        await viewer.press(*keys.split(), "p", "down", "tab", "right")
        assert f"Play on from turn {turn}" in viewer.text
        await viewer.click("Start the game")
        assert viewer.app.place.public_view().turn == turn
        viewer.app.place.play(viewer.app.place.view(0).legal_moves()[0])
    (saved,) = map(open_game, saves_folder().iterdir())
    assert saved.record.players == (Player("Anna"), Player("Bea", "easy"))
    assert saved.record.seed == RECORD.seed
    kept = Replay(RECORD).stops[turn - 1]
    assert saved.record.moves[:kept] == RECORD.moves[:kept]


@in_a_loop
async def test_playing_on_refuses_two_players_of_one_name():
    async with Driven(Replay(RECORD)) as viewer:
        await viewer.press("p", *"Bea")
        await viewer.click("Start the game")
        assert "Play on from turn 1" in viewer.text
        assert viewer.app.screen.query(".alarm")
    assert not saves_folder().exists()


@pytest.mark.parametrize("language", ["en", "hu"])
@pytest.mark.parametrize(("size", "seats"), [((80, 20), 4), ((80, 24), 4), ((48, 36), 2)])
@in_a_loop
async def test_every_frame_has_room_for_its_line_its_words_and_the_graph(size, seats, language):
    speak(language)
    players = read_players([letter * 16 for letter in "WXYZ"[:seats]])
    long_names = Replay(played_out(Setup(players, seed="acorn").record()))
    async with Driven(long_names, replace(STILL, look=Look.ASCII), size) as viewer:
        box, palette = viewer.app.screen.table_layout.notes(seats), viewer.app.screen.palette
    reel = Frames(long_names)
    reel.review = Review.whole(long_names)
    for frame in range(DEAL, reel.end + 1):
        better = frame >= 0 and tell_better(reel.review, frame, reel.names)
        notes = reel.notes(frame, shows_better=bool(better))
        cells = paint_notes(notes, box.width, box.height, palette).cells()
        text = " ".join("".join(cell[0] for cell in row) for row in cells)
        words = " ".join(text.split())
        assert " ".join((better or notes.remark or notes.story).split()) in words
        assert " ".join(notes.lines[notes.present].text.split()) in words
        assert "│" in words
        assert better or len(re.findall(r"[♥★♣♦] [W-Z]{3}\S* \d+%", words)) == seats


@in_a_loop
async def test_r_tells_the_story_of_a_revealed_game_too():
    async with Driven(Replay(replace(RECORD, moves=RECORD.moves[:-1]), reveal=True)) as viewer:
        await viewer.press("r")
        for words in "The story", "Anna is blue. Bea is red.", "turning point", "mano1":
            assert words in viewer.words
        await viewer.press("r")
        assert "All cards face up" in viewer.text


@in_a_loop
async def test_t_says_so_when_no_turn_was_a_turning_point(monkeypatch):
    monkeypatch.setattr(review, "_TURNING", 1)
    async with Driven(Replay(RECORD)) as viewer:
        await viewer.settle()
        await viewer.press("t")
        assert "no single turning" in viewer.words
