"""Tells a game afterwards: the whole of it with boards, its ending, or its review."""

from collections.abc import Iterator

from manogame.engine.board import COLUMN_LETTERS, Board
from manogame.review.replay import Everyone, Replay
from manogame.review.review import Review
from manogame.showing import moments
from manogame.words import aloud
from manogame.words.language import _
from manogame.words.leaving import deal_again
from manogame.words.story import (
    closing_line,
    gnomes_play,
    story_lines,
    tell_better,
    tell_chances,
    tell_turning_point,
)

_MOST_MOVES = 500  # only endless swaps make a longer game, and weighing it could take an hour


def tell_story(replay: Replay, review: Review | None = None) -> Iterator[str]:
    """The whole game, with whatever secrets the replay may show, and its review if given."""
    if replay.is_by_gnomes:
        yield gnomes_play()
    view = replay.view(0, Everyone.FACE_UP)
    yield from aloud.introduction(replay.players, replay.rules)
    yield from aloud.colors(view, replay.names)
    yield aloud.letters()
    yield from _drawn(view.visible_board)
    if review:
        yield tell_chances(review.chances[0], replay.names)
    for position, step in enumerate(replay.steps, 1):
        if step.bounce is None:
            yield from ("", aloud.turn_heading(step.turn, replay.names[step.seat]))
            yield from aloud.hands(view, replay.names, [step.seat])
        view = replay.view(position, Everyone.FACE_UP)
        yield from moments.in_words(step, view, replay.names, replay.guesses.get(position - 1))
        if view.bounce is None and view.board != replay.view(position - 1, None).visible_board:
            yield from _drawn(view.board)
        if review:
            yield from _remarks(review, position)
    yield ""
    if replay.is_finished:
        yield from tell_ending(replay, review)
    elif replay.shows_secrets or replay.rules.face_up:
        yield _("The game is not over yet.")
        if review:
            yield from story_lines(replay, replay.names)
            yield tell_turning_point(review, replay.names)
    else:
        yield _("The game is not over yet, so its secrets are hidden. To see them, add --reveal.")


def tell_review(review: Review) -> Iterator[str]:
    """A whole review without the moves, for those who have just played the game."""
    for position, step in enumerate(review.replay.steps, 1):
        if step.bounce is None:
            yield aloud.turn_heading(step.turn, review.replay.names[step.seat])
        yield from _remarks(review, position)
    yield tell_turning_point(review, review.replay.names)


def tell_ending(replay: Replay, review: Review | None = None) -> Iterator[str]:
    """A finished game's colors, closing line and story. Without a review, it weighs the game."""
    yield from aloud.colors(replay.view(len(replay.steps), None), replay.names)
    yield closing_line(replay, replay.names)
    yield from story_lines(replay, replay.names)
    if review or len(replay.steps) <= _MOST_MOVES:
        review = review or Review(replay)
        for _position in review.find_chances():
            pass
        yield tell_turning_point(review, replay.names)
    if replay.setup:
        yield deal_again(replay.setup)


def _remarks(review: Review, position: int) -> Iterator[str]:
    """The review's remarks on the move that led to a position."""
    names = review.replay.names
    if better := tell_better(review, position - 1, names):
        yield better
    if position in review.replay.turn_starts:
        yield tell_chances(review.chances[position], names)


def _drawn(board: Board) -> Iterator[str]:
    yield "     " + " ".join(COLUMN_LETTERS[: board.size])
    for number, row in enumerate(board.rows(), 1):
        yield f"  {number}  {' '.join(row)}"
