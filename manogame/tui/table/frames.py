"""A replay as frames: the deal, each move on the board that it was made from, and the end."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from rich.cells import cell_len, set_cell_size

from manogame.engine.cards import BOUNCE, Card
from manogame.engine.events import Played, Step, Swapped
from manogame.engine.moves import Aim, Move, Play, Push
from manogame.engine.view import View
from manogame.review.replay import Replay, Viewpoint
from manogame.review.review import Review
from manogame.showing.gnome import Mood
from manogame.tui.art.board import BoardScene
from manogame.tui.art.canvas import Frame
from manogame.tui.art.notes import Graph, Line, Notes
from manogame.tui.art.scene import SHORT_NAME_WIDTH, ColorCard, Gnome, Hand, Scene, fitted
from manogame.words.language import _
from manogame.words.narration import tell_event, tell_guess, tell_guess_result, wins
from manogame.words.rulebook import SYMBOLS, card_in_brief, color_name
from manogame.words.story import closing_line, gnomes_play, tell_better, tell_turning_point

DEAL = -1  # the frame before the first move


class Frames:
    """The scenes and notes of a replay, one frame for each move.

    Frame n shows position n and the move made from it, so it speaks of only one turn.
    While `is_unspoiled` it tells nothing of the review, nor of the turns to come.
    """

    def __init__(self, replay: Replay) -> None:
        self.replay, self.end = replay, len(replay.steps)
        self.review = Review(replay) if replay.shows_secrets else None
        self.names = fitted(replay.names, SHORT_NAME_WIDTH)
        self.is_unspoiled = replay.starts_unspoiled and replay.shows_secrets
        self.viewpoint: Viewpoint = None if self.is_unspoiled else replay.viewpoints[0]
        self._stops = [DEAL, *replay.turn_starts]  # the frame of each line of the list
        self._turns = list(self._list_turns())

    def show_all(self) -> None:
        self.is_unspoiled, self.viewpoint = False, self.replay.viewpoints[0]

    def next_viewpoint(self) -> None:
        viewpoints = self.replay.viewpoints
        after = 0 if self.is_unspoiled else viewpoints.index(self.viewpoint) + 1
        self.is_unspoiled, self.viewpoint = False, viewpoints[after % len(viewpoints)]

    def turns_from(self, frame: int, turns: int) -> int:
        """The first frame of a turn so much later or earlier."""
        return self._stops[max(0, min(self._line_of(frame) + turns, len(self._stops) - 1))]

    @property
    def turning_frame(self) -> int | None:
        point = self.shown_review.turning_point if self.shown_review else None
        return self._stops[point.turn] if point else None

    def next_better(self, first: int) -> int | None:
        """The nearest frame with a better move, from `first` on, and then from the start."""
        found = self._better_frames()
        again = found if self.review and self.review.is_done else []
        return next(iter([frame for frame in found if frame >= first] or again), None)

    def scene(self, frame: int, shows_better: bool = False) -> Scene:
        view = self.replay.view(max(frame, 0), self.viewpoint)
        board = BoardScene(view.visible_board)
        if view.current is None:
            winner = view.winner or 0
            color = view.colors[winner]
            assert color is not None
            return Scene(view, board, Gnome(Mood.GLAD, ColorCard(color, self.names[winner])))
        cards, played, seat = view.hands[view.current], None, view.current
        if DEAL < frame < self.end:
            better = self.review.better_at(frame) if self.review and shows_better else None
            step = self.replay.steps[frame]
            move = better.move if better else step.move
            cards, played = _cards(view, step, move)
            hole = move.hole if isinstance(move, Play | Push | Aim) else None
            lit = None if hole is None or isinstance(move, Aim) else 1 << hole
            board = BoardScene(view.visible_board, lit if better else None, cursor=hole)
        return Scene(view, board, Hand(cards, view.colors[seat], played, owner=self.names[seat]))

    def notes(self, frame: int, shows_better: bool = False) -> Notes:
        present, review = self._line_of(frame), self.shown_review
        story, remark = self._story(frame), self._remark(frame)
        if review and shows_better:
            story, remark = "", tell_better(review, frame, self.names) or ""
        lines = self._lines()
        if self.is_unspoiled and (to_come := lines[present + 1 :]):
            lines[present + 1 :] = [Line(to_come[0].target, " …")]
        return Notes(lines, present, story, remark, self._graph(max(present - 1, 0)))

    @property
    def shown_review(self) -> Review | None:
        return None if self.is_unspoiled else self.review

    def _better_frames(self) -> list[int]:
        review = self.shown_review
        return [frame for frame in range(self.end) if review and review.better_at(frame)]

    def _line_of(self, frame: int) -> int:
        return bisect_right(self._stops, frame) - 1

    def _story(self, frame: int) -> str:
        """What happens in a frame. The card played is left out, since it is on show."""
        if frame == DEAL:
            return gnomes_play() if self.replay.is_by_gnomes else ""
        if frame == self.end:
            winner = self.replay.view(frame, None).winner
            return "" if winner is None else wins(self.names[winner])
        step = self.replay.steps[frame]
        events = (event for event in step.events if not isinstance(event, Played))
        told = [tell_event(event, step.seat, self.names) for event in events]
        if (guess := self.replay.guesses.get(frame)) is not None:
            told += [tell(guess, step, self.names) for tell in (tell_guess, tell_guess_result)]
        return " ".join(told)

    def _remark(self, frame: int) -> str:
        review = self.shown_review
        if frame == DEAL and self.is_unspoiled:
            return _("Press p to try this deal yourself, or v to see all cards and the review.")
        if review is None:
            return ""
        if frame == DEAL:
            hint = _("Press → to go through the game, f for its story, or v for another view.")
            return "" if self._story(frame) else hint
        if frame == self.end and self.replay.is_finished:
            return closing_line(self.replay, self.names)
        if frame == self.turning_frame:
            return tell_turning_point(review, self.names)
        return _("The gnome had another idea: press n.") if review.better_at(frame) else ""

    def _lines(self) -> list[Line]:
        marks = {self._line_of(frame): "n " for frame in self._better_frames()}
        if (turning := self.turning_frame) is not None:
            marks[self._line_of(turning)] = "!" + marks.get(self._line_of(turning), " ")
        end = _("The end") if self.replay.is_finished else _("Not finished yet")
        texts = ["   " + _("The deal"), *self._turns, "   " + end]
        return [
            Line(Frame(frame), text, marks.get(line, ""))
            for line, (frame, text) in enumerate(zip(self._stops, texts, strict=True))
        ]

    def _list_turns(self) -> Iterator[str]:
        """A line for each turn, with its player, its card and the color that it pushed."""
        steps, width = self.replay.steps, max(map(cell_len, self.names))
        for start, end in pairwise(self.replay.turn_starts):
            first, pushed = steps[start], steps[end - 1].pushed
            card = card_in_brief(first.move.card) if isinstance(first.move, Play) else _("swap")
            ball = "" if pushed is None else f"→ {SYMBOLS[pushed]} {color_name(pushed)}"
            name = set_cell_size(self.names[first.seat], width)
            yield f"{first.turn:>2}│{name} {card:<7} {ball}"

    def _graph(self, present: int) -> Graph | None:
        if (review := self.shown_review) is None:
            return None
        stops = self.replay.turn_starts
        chances = [review.chances[at] for at in stops if at < len(review.chances)]
        turning = point.turn - 1 if (point := review.turning_point) else None
        targets = [Frame(at) for at in stops]
        return Graph(self.names, self.replay.colors, chances, targets, present, turning)


def _cards(view: View, step: Step, move: Move) -> tuple[tuple[Card | None, ...], int | None]:
    """The mover's cards, with any that this turn shows to all, and the index of the one played."""
    cards = view.hands[step.seat]
    if step.bounce:
        return (BOUNCE, *cards), 0
    if isinstance(move, Play):
        cards = cards if move.card in cards else (move.card, *cards[1:])
        return cards, cards.index(move.card)
    swapped = step.event(Swapped)
    return (swapped.cards if swapped else cards), None
