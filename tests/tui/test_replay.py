"""The replay viewer. Its frames and notes are tested without an app."""

import re
import threading
from dataclasses import replace

import pytest
from textual.events import MouseScrollDown, MouseScrollUp

from manogame import Color, Rules
from manogame.engine.board import hole_name
from manogame.engine.moves import Play
from manogame.evening.setup import Setup
from manogame.review import review
from manogame.review.replay import Everyone, Replay
from manogame.review.review import Review
from manogame.storage.code import encode_code
from manogame.storage.disk import saves_folder
from manogame.storage.players import Player, read_players
from manogame.storage.saves import open_game
from manogame.storage.settings import Animation, Settings
from manogame.tui.art.canvas import Frame
from manogame.tui.art.notes import Graph, Notes, paint_notes
from manogame.tui.art.palette import ASCII, WOOD
from manogame.tui.screens import replay
from manogame.tui.table.frames import DEAL, Frames
from manogame.words.language import speak
from manogame.words.rulebook import color_name
from manogame.words.story import tell_better
from tests.evening.tables import play_for_anyone
from tests.pictures import HIT, LAST_BALLS, WILD, WORKED, played_out, prepared_record, seed_rolling
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import lines_of

pytestmark = pytest.mark.usefixtures("no_waiting", "hasty_review")
RECORD = played_out(Setup(read_players(["Anna", "Bea"]), seed="acorn").record())
GAMES = list(RECORD.positions())
STEPS = Replay(RECORD).steps
SHORT = replace(prepared_record(LAST_BALLS, "joker joker joker"), moves=("joker e1", "joker a1"))


def scene(viewer):
    return viewer.app.screen.scene


def shown(viewer):
    return scene(viewer).view


@pytest.mark.parametrize("viewpoint", [Everyone.FACE_UP, None, 0])
def test_the_list_the_caption_the_card_and_the_ball_speak_of_one_turn(viewpoint):
    frames = Frames(Replay(RECORD))
    frames.viewpoint = viewpoint
    for frame, step in enumerate(STEPS):
        picture, notes = frames.scene(frame), frames.notes(frame)
        line, name = notes.lines[notes.present].text, frames.names[step.seat]
        assert line.split()[0] == f"{picture.view.turn}│{name}" == f"{step.turn}│{name}"
        assert picture.display.owner == name
        if isinstance(step.move, Play):
            assert picture.display.cards[picture.display.selected] == step.move.card
        if step.pushed:
            color, hole = color_name(step.pushed), hole_name(picture.board.cursor)
            assert line.endswith(color)
            assert f"{color} ball at {hole}" in notes.story


def test_a_guess_is_told_with_its_result():
    frames = Frames(Replay(replace(SHORT, guesses={0: 1, 1: 0})))
    assert frames.notes(0).story.endswith("Anna guesses that Bea is yellow. Anna guessed wrong.")
    assert frames.notes(1).story.endswith("Bea guesses that Anna is red. Bea guessed right!")
    assert "guess" not in Frames(Replay(SHORT)).notes(1).story


def test_a_seeds_game_says_at_once_that_gnomes_play():
    assert "Gnomes are playing" in Frames(Replay.of_seed("42", 2, Rules())).notes(DEAL).story


@pytest.mark.parametrize(
    ("palette", "picture"),
    [
        (
            WOOD,
            """
            Chances         !   ↓
                            ▄▄▄▄    ▇▇▇▇
            ♥ Anna  33% ████████▅▅▅▅████
                                ▃▃▃▃
            ♦ Bea   67% ████▃▃▃▃████
            """,
        ),
        (
            ASCII,
            """
            Chances         !   ↓
                            ::::    ||||
            ♥ Anna  33% ########::::####
                                ....
            ♦ Bea   67% ####....####
            """,
        ),
    ],
    ids=["wood", "ascii"],
)
def test_each_player_has_a_bar_chart_of_their_own(palette, picture):
    chances = [(0.5, 0.5), (0.8, 0.2), (1 / 3, 2 / 3), (1, 0)]
    targets = [Frame(turn) for turn in range(4)]
    graph = Graph(["Anna", "Bea"], [Color.RED, Color.BLUE], chances, targets, 2, 1)
    canvas = paint_notes(Notes([], 0, "", "", graph), 28, 10, palette)
    assert lines_of(canvas)[5:] == [line[12:] for line in picture.splitlines()[1:-1]]
    assert [canvas.target_at(x, 8) for x in range(12, 28, 4)] == targets


@pytest.mark.parametrize("seats", [2, 4])
@in_a_loop
async def test_every_frame_has_room_for_its_line_its_words_and_the_graph(seats):
    players = read_players([letter * 16 for letter in "WXYZ"[:seats]])
    game = Replay(played_out(Setup(players, seed="acorn").record()))
    boxes = {}
    async with Driven(Replay(replace(SHORT, moves=()))) as viewer:
        page = await viewer.show(replay.ReplayPage, game)
        for size in (80, 20), (80, 24), (48, 36):
            await viewer.resize(*size)
            boxes[size] = page.table_layout.notes(seats)
    for language in "en", "hu":
        speak(language)
        frames = Frames(game)
        frames.review = page._frames.review
        for frame in range(DEAL, frames.end + 1):
            better = frame >= 0 and tell_better(frames.review, frame, frames.names)
            notes = frames.notes(frame, shows_better=bool(better))
            for size, box in boxes.items():
                lines = lines_of(paint_notes(notes, box.width, box.height, WOOD))
                words = " ".join(" ".join(lines).split())
                assert " ".join((notes.remark or notes.story).split()) in words
                assert " ".join(notes.lines[notes.present].text.split()) in words
                shares = re.findall(r"[♥★♣♦] [W-Z]{3}\S* (\d+)%", words)
                assert sum(map(int, shares)) == 100 or (size != (80, 24) and not shares)


@in_a_loop
async def test_keys_clicks_and_the_wheel_go_through_the_game():
    async with Driven(Replay(RECORD)) as viewer:
        keys = ("left", 0), ("right", 0), ("right", 1), ("end", -1), ("right", -1), ("left", -2)
        for key, at in keys:
            await viewer.press(key)
            assert shown(viewer).history == GAMES[at].history
        await viewer.press("home", "down", "down")
        await viewer.click(" 1│Anna")
        assert shown(viewer).turn == 1
        await viewer.press("pagedown")
        for wheel, turn in (MouseScrollDown, 12), (MouseScrollUp, 11):
            await viewer.post(wheel(None, 60, 14, 0, 0, 0, False, False, False))
            assert shown(viewer).turn == turn
        box = viewer.app.screen.table_layout.notes(2)
        await viewer.click((box.x + box.width - 1, viewer.find("Chances")[1] + 1))
        assert shown(viewer).turn >= GAMES[-1].turn - 1

        await viewer.press("home")
        for letters in "BR", "??", "B?", "?R":
            assert "".join(it.letter if it else "?" for it in shown(viewer).colors) == letters
            await viewer.press("v")
        await viewer.click("blue")
        assert not viewer.app.clipboard
        await viewer.press("c")
        assert viewer.app.clipboard == encode_code(RECORD)


@in_a_loop
async def test_it_plays_to_the_end_at_one_of_three_speeds(monkeypatch):
    monkeypatch.setattr(replay, "_PAUSE", 1000)
    async with Driven(Replay(SHORT)) as viewer:
        await viewer.pilot.press("space")
        for speed in "fast", "slow", "normal":
            await viewer.pilot.press("s")
            assert f"s {speed}" in viewer.lines[-1]
        monkeypatch.setattr(replay, "_PAUSE", 0)
        await viewer.press("space", "space")
        assert shown(viewer).winner == 1


@in_a_loop
async def test_an_unfinished_game_gives_nothing_away_and_a_bounce_replays_throw_by_throw():
    record = prepared_record(WORKED, "bounce joker", seed=seed_rolling(WILD, HIT))
    record = replace(record, moves=("bounce a5", "aim c2", "aim c2"))
    async with Driven(Replay(record), Settings(animation=Animation.FAST)) as viewer:
        await viewer.press("v", "n", "t", "c", "r", "f", "p")
        assert scene(viewer).display[:2] == ((None, None), None)
        assert "Chances" not in viewer.text
        assert not viewer.app.clipboard
        await viewer.press("s", "right", "right")
        assert "aims at c2. It flies wild" in viewer.words
        await viewer.pilot.press("right", "right")  # the second cuts the first flight short
        await viewer.settle()
        assert shown(viewer).bounce.at is not None


@in_a_loop
async def test_the_viewer_is_in_use_while_the_review_comes_and_n_and_t_then_show_it(monkeypatch):
    whole = Review.whole(Replay(RECORD))
    better = [at for at in range(len(STEPS)) if whole.better_at(at)]
    may_go_on, chances = threading.Event(), review.chances
    monkeypatch.setattr(review, "chances", lambda view: may_go_on.wait(60) and chances(view))
    async with Driven(Replay(RECORD)) as viewer:
        try:
            await viewer.pilot.press("down", "n")
            assert "♦ Anna …" in viewer.words
            assert "still thinking" in viewer.text
        finally:
            may_go_on.set()
        await viewer.settle()
        for at in [*better, better[0]]:
            assert len(list(shown(viewer).history)) == at
            assert scene(viewer).board.cursor == getattr(whole.better[at].move, "hole", None)
            assert "The gnome would have" in viewer.text
            await viewer.press("n")
        await viewer.press("t")
        assert shown(viewer).turn == whole.turning_point.turn
        assert f"The turning point was turn {whole.turning_point.turn}" in viewer.text


@in_a_loop
async def test_a_revealed_game_has_a_story_and_says_when_the_review_found_nothing():
    async with Driven(Replay(replace(SHORT, moves=()), reveal=True)) as viewer:
        for key, words in ("n", "saw no clearly better"), ("t", "no single turning"):
            await viewer.press(key)
            assert words in viewer.words
        for key in "f", "r":
            await viewer.press(key)
            for words in "The story", "Anna is red. Bea is blue.", "turning point", "mano1":
                assert words in viewer.words
            await viewer.press(key)
            assert "All cards face up" in viewer.text


@pytest.mark.parametrize("key", ["v", "n"])
@in_a_loop
async def test_a_game_from_a_code_is_unspoiled_until_asked(key):
    async with Driven(Replay.of_code(encode_code(SHORT))) as viewer:
        await viewer.press("t")
        assert scene(viewer).display[:2] == ((None, None), None)
        assert not re.search("Chances|1│Anna|→ [♥★♣♦]", viewer.text)
        await viewer.press("right")
        assert "1│Anna" in viewer.text
        assert not re.search("Chances|2│Bea|gnome", viewer.text)
        await viewer.press(key)
        assert all(shown(viewer).colors)
        assert "Chances" in viewer.text


@in_a_loop
async def test_p_plays_on_as_a_new_saved_game_with_the_seats_as_chosen():
    gnomes = replace(SHORT, players=(Player("Pip", "hard"), Player("Moha", "normal")))
    async with Driven(Replay(gnomes)) as viewer:
        await viewer.press("down", "down", "p", "down", *"Pip")
        assert "Play on from turn 2" in viewer.text
        await viewer.click("Start the game")
        assert "the same name" in viewer.words
        assert not saves_folder().exists()
        await viewer.press("up", "A", "up", "tab", "left")
        await viewer.click("Start the game")
        play_for_anyone(viewer.client.evening, "joker a5")
    (saved,) = (open_game(path).record for path in saves_folder().glob("*.json"))
    assert saved.players == (Player("Pip", "normal"), Player("A"))
    assert (saved.seed, saved.moves[:2]) == (SHORT.seed, ("joker e1", "joker a5"))


@pytest.mark.parametrize("rules", [{}, {"face_up": True, "free_swap": True}])
@in_a_loop
async def test_help_gives_the_rules_of_this_game(rules):
    async with Driven(Replay(prepared_record(WORKED, **rules)), size=(80, 90)) as viewer:
        await viewer.press("question_mark")
        for words in "secretly", "you must", "guess":
            assert (words in viewer.words) == (not rules)
