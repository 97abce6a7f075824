"""The replay viewer: any position of a game, through any pair of eyes."""

import asyncio
from bisect import bisect_right
from dataclasses import replace
from functools import partial

from manogame.engine.board import hole_name
from manogame.engine.events import Played
from manogame.engine.moves import Move, Play
from manogame.match.place import Announcement
from manogame.match.replay import Everyone, Replay
from manogame.storage.settings import Animation
from manogame.tui.art.board import BoardScene
from manogame.tui.art.canvas import Target
from manogame.tui.art.scene import SHORT_NAME_WIDTH, Button, Hand, Scene, fitted
from manogame.tui.keys import Key
from manogame.tui.messages import Back, ShowDialog
from manogame.tui.screens.help import HelpPage
from manogame.tui.screens.page import Surroundings
from manogame.tui.screens.scene_page import ScenePage
from manogame.tui.table.clips import clips_of
from manogame.tui.table.film import Film
from manogame.words.language import N_, _, pgettext
from manogame.words.narration import tell_event
from manogame.words.pieces import card_in_brief

_PACES = {N_("slow"): 2.0, N_("normal"): 1.0, N_("fast"): 0.3}
_PAUSE = 0.9  # seconds between moves, at the normal pace
_PAGE = 10  # turns


class ReplayPage(ScenePage):
    def __init__(self, around: Surroundings, replay: Replay) -> None:
        self._replay = replay
        self._short_names = fitted(replay.names, SHORT_NAME_WIDTH)
        # The position at which each turn begins, and then the last one.
        self._starts = [at for at, step in enumerate(replay.steps) if step.bounce is None]
        self._starts.append(len(replay.steps))
        self._at, self._eyes, self._pace = 0, replay.eyes[0], list(_PACES)[1]
        self._is_playing = self._is_moving = False
        super().__init__(around, replay.names, self._still())

    def heading(self) -> str:
        if isinstance(self._eyes, Everyone):
            return _("All cards face up")
        if self._eyes is None:
            return _("As an onlooker saw it")
        return _("As {name} saw it").format(name=self._short_names[self._eyes])

    def keys(self) -> list[Key[object]]:
        last, sights = len(self._replay.steps), self._replay.eyes
        return [
            Key("left", lambda: self._go(self._at - 1), shown=True),
            Key("right", partial(self._play, once=True), pgettext("replay", "move")),
            Key("up", partial(self._skip, -1), shown=True),
            Key("down", partial(self._skip, 1), pgettext("replay", "turn")),
            Key("pagedown", partial(self._skip, _PAGE)),
            Key("pageup", partial(self._skip, -_PAGE)),
            Key("home", partial(self._go, 0), shown=True),
            Key("end", partial(self._go, last), " "),
            Key(
                "space",
                self._toggle,
                _("pause") if self._is_playing else pgettext("replay", "play"),
            ),
            Key("enter", self._toggle),
            Key("s", self._next_pace, _(self._pace)),
            Key("v", self._next_eyes, _("view") if len(sights) > 1 else ""),
            Key("escape", self.sender(Back), _("back")),
            Key("question_mark", self._help),
            Key("q", self.leave, _("leave")),
            *(Key(line.key, partial(self._go, int(line.key[1:]))) for line in self.scene.buttons),
        ]

    def press(self, target: Target) -> bool:
        super().press(target)
        if not self._is_moving:
            self.show(self._still())
        return True

    def _go(self, position: int) -> None:
        self.halt()
        self._is_playing = self._is_moving = False
        self._at = max(0, min(position, len(self._replay.steps)))

    @property
    def _turn(self) -> int:
        return bisect_right(self._starts, self._at) - 1

    def _skip(self, turns: int) -> None:
        self._go(self._starts[max(0, min(self._turn + turns, len(self._starts) - 1))])

    def _help(self) -> None:
        self._go(self._at)
        now = _(
            "Left and right go one move, up and down one turn, and Home and End to either end. "
            "Space plays the game, s changes the speed, and v changes whose cards you see."
        )
        self.send(ShowDialog(HelpPage(self.around, now, None, self._replay.rules, self.leave)))

    def _next_pace(self) -> None:
        paces = list(_PACES)
        self._pace = paces[(paces.index(self._pace) + 1) % len(paces)]

    def _next_eyes(self) -> None:
        sights = self._replay.eyes
        self._eyes = sights[(sights.index(self._eyes) + 1) % len(sights)]
        self._go(self._at)

    def _toggle(self) -> None:
        if self._is_playing:
            self._go(self._at)
        else:
            self._at %= len(self._replay.steps) or 1  # from the end it starts again
            self._play(once=False)

    def _play(self, once: bool) -> None:
        self._go(self._at)
        if self._at < len(self._replay.steps):
            self._at += 1
            self._is_playing, self._is_moving = not once, True
            self.run_alone(self._run)

    async def _run(self) -> None:
        while True:
            await self._show_ball()
            self._is_playing &= self._at < len(self._replay.steps)
            self._is_moving = False
            self.show(self._still())
            if not self._is_playing:
                return
            await asyncio.sleep(_PAUSE * _PACES[self._pace])
            self._at, self._is_moving = self._at + 1, True

    async def _show_ball(self) -> None:
        """Show the ball of the move that led to this position."""
        if self.settings.animation is Animation.OFF:
            return
        before, after = (self._replay.view(at, self._eyes) for at in (self._at - 1, self._at))
        step, lines = self._replay.steps[self._at - 1], self._lines()
        clips = clips_of(Announcement(step, before, after), self._short_names, announce=False)
        if motions := [clip for clip in clips if clip.is_motion]:
            film = Film(motions)
            while not film.is_over:
                self.show(replace(film.scene(), buttons=lines))
                await asyncio.sleep(film.pause * _PACES[self._pace])
                film.advance(film.pause)

    def _still(self) -> Scene:
        view, steps = self._replay.view(self._at, self._eyes), self._replay.steps
        seat = self._eyes if isinstance(self._eyes, int) else view.current
        seat = view.winner or 0 if seat is None else seat
        cards, coming = view.hands[seat], steps[self._at] if self._at < len(steps) else None
        card = coming.move.card if coming and isinstance(coming.move, Play) else None
        selected = cards.index(card) if seat == view.current and card and card in cards else None
        hand = Hand(cards, view.colors[seat], selected)
        return Scene(
            view, BoardScene(view.in_sight), hand, news=self._story(), buttons=self._lines()
        )

    def _story(self) -> tuple[str, ...]:
        """What led to this position, but for the card played, which the panel names anyway."""
        if not self._at:
            return (_("The deal."),)
        step = self._replay.steps[self._at - 1]
        events = (event for event in step.events if not isinstance(event, Played))
        return tuple(tell_event(event, step.seat, self._short_names) for event in events)

    def _lines(self) -> tuple[Button, ...]:
        """The list of moves, round the present turn. A line's key is `@` and its position."""
        shown = 5 + max(self.space.height - 24, 0) // 3 - len(self._replay.names) // 4
        first = max(0, min(self._turn - shown // 2, len(self._starts) - shown))
        lines = []
        for turn, at in enumerate(self._starts[first : first + shown], first):
            if at < len(self._replay.steps):
                step = self._replay.steps[at]
                label = f"{step.turn:>2} {self._short_names[step.seat]}: {_in_brief(step.move)}"
            else:
                label = _("The end") if self._replay.is_finished else _("Not finished yet")
            lines.append(Button(f"@{at}", label, lit=turn == self._turn))
        return tuple(lines)


def _in_brief(move: Move) -> str:
    """The move that begins a turn."""
    if isinstance(move, Play):
        return f"{card_in_brief(move.card)} {hole_name(move.hole)}"
    return _("swap")
