"""A game told afterwards, as a story with boards."""

from collections.abc import Iterator

from manogame.engine.board import COLUMN_LETTERS, Board
from manogame.match.recap import recap
from manogame.match.replay import Everyone, Replay
from manogame.words import aloud, prompts
from manogame.words.afterword import tell_recap
from manogame.words.leaving import deal_again
from manogame.words.narration import tell


def tell_story(replay: Replay) -> Iterator[str]:
    """The whole game, with whatever secrets the replay may show."""
    view = replay.view(0, Everyone.FACE_UP)
    yield from aloud.introduction(replay.players, replay.rules)
    yield from aloud.colors(view, replay.names)
    yield aloud.letters()
    yield from _drawn(view.in_sight)
    for position, step in enumerate(replay.steps, 1):
        if step.bounce is None:
            yield from ("", prompts.turn(step.turn, replay.names[step.seat]))
            yield from aloud.hands(view, replay.names, [step.seat])
        yield from tell(step, replay.names)
        view = replay.view(position, Everyone.FACE_UP)
        if view.bounce is None and view.board != replay.view(position - 1, None).in_sight:
            yield from _drawn(view.board)
    yield ""
    if replay.is_finished:
        yield from tell_ending(replay)
    else:
        yield prompts.unfinished(replay.is_open or replay.rules.face_up)


def tell_ending(replay: Replay) -> Iterator[str]:
    """What nobody could know while the game was on."""
    yield from aloud.colors(replay.view(len(replay.steps), None), replay.names)
    yield from tell_recap(recap(replay), replay.names)
    if replay.setup:
        yield deal_again(replay.setup)


def _drawn(board: Board) -> Iterator[str]:
    yield "     " + " ".join(COLUMN_LETTERS[: board.size])
    for number, row in enumerate(board.rows(), 1):
        yield f"  {number}  {' '.join(row)}"
