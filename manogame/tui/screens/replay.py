"""The replay viewer: any move of a game, from any viewpoint, with its review."""

import asyncio
from dataclasses import replace
from functools import partial

from manogame.review.replay import Everyone, Replay
from manogame.review.review import Review
from manogame.showing.moments import Act, moments
from manogame.storage.settings import Animation
from manogame.tui.art.canvas import Canvas, Frame, Target
from manogame.tui.art.layout import Layout
from manogame.tui.art.notes import LEAST_ROWS, paint_notes
from manogame.tui.keys import Key, find_key
from manogame.tui.screens.game import ScenePage
from manogame.tui.screens.players import PlayOnPage
from manogame.tui.screens.reading import HelpPage, StoryPage
from manogame.tui.table.film import Film, clips
from manogame.tui.table.frames import DEAL, Frames
from manogame.words.language import N_, _, pgettext
from manogame.words.story import code_copied, tell_turning_point

_PACES = {N_("slow"): 2.0, N_("normal"): 1.0, N_("fast"): 0.3}
_PAUSE = 0.9  # seconds between moves, at the normal pace
_PATIENCE = 0.2  # seconds between looks at a review that is not done
_PAGE = 10  # turns


class ReplayPage(ScenePage):
    """The page that steps through a replay, while its review is worked out."""

    def __init__(self, replay: Replay, may_play_on: bool = True) -> None:
        self._may_play_on = may_play_on  # a host may not, since that would close the table
        self._replay, self._frames = replay, Frames(replay)
        self._frame, self._pace = DEAL, "normal"
        self._is_playing = False
        self._is_moving = False  # this frame's ball is on its way to the next frame
        self._shows_better = False
        self._answer = ""  # to the last key, in place of the caption
        super().__init__()
        self.names, self.scene = replay.names, self._frames.scene(DEAL)

    def heading(self) -> str:
        viewpoint = self._frames.viewpoint
        if isinstance(viewpoint, Everyone):
            return _("All cards face up")
        if viewpoint is None:
            return _("As an onlooker saw it")
        return _("As {name} saw it").format(name=self._frames.names[viewpoint])

    @property
    def table_layout(self) -> Layout:
        """The table's layout. In a small window the tally gives way to the list and the graph."""
        layout = super().table_layout
        room = layout.notes(len(self._replay.names)).height
        return layout._replace(has_tally=room >= LEAST_ROWS)

    def tabletop(self) -> Canvas:
        layout, notes = self.table_layout, self._frames.notes(self._frame, self._shows_better)
        if self._answer:
            notes = notes._replace(story="", remark=self._answer)
        box = layout.notes(len(self._replay.names))
        canvas = Canvas(layout.width, layout.height, self.palette)
        # In a game the cards are buttons. Here a click on the color card must not press `c`.
        canvas.zone(layout.panel.x, 0, layout.panel.width, box.row, "")
        canvas.paste(super().tabletop())
        canvas.paste(paint_notes(notes, box.width, box.height, self.palette), box.x, box.row)
        return canvas

    # Input

    def keys(self) -> list[Key[object]]:
        is_playing = self._is_playing
        play = _("pause") if is_playing else pgettext("replay", "play")
        toggle = (lambda: None) if is_playing else self._play  # `press` does the pausing
        return [
            Key("left", lambda: self._go(self._frame - 1), shown=True),
            Key("right", partial(self._play, once=True), pgettext("replay", "move")),
            Key("space", toggle, play, minor=not is_playing),
            Key("s", self._next_pace, _(self._pace) if is_playing else ""),
            *self._revealing_keys(),
            Key("question_mark", self._help, _("help")),
            *self.back_keys(),
            Key("q", self.leave, _("leave"), minor=True),
            Key("enter", toggle),
            Key("up", partial(self._skip, -1)),
            Key("down", partial(self._skip, 1)),
            Key("pageup", partial(self._skip, -_PAGE)),
            Key("pagedown", partial(self._skip, _PAGE)),
            Key("home", partial(self._go, DEAL)),
            Key("end", partial(self._go, self._frames.end)),
        ]

    def _revealing_keys(self) -> list[Key[object]]:
        """The keys that tell secrets. A game that is not finished has none of them."""
        frames = self._frames
        if frames.review is None:
            return []
        seek = partial(self._show_better, frames.review, self._frame + self._shows_better)
        caption = "" if frames.is_unspoiled else _("better move")
        keys: list[Key[object]] = [Key("n", partial(self.replace_worker, seek), caption)]
        if self._may_play_on and self._frame + self._is_moving < frames.end:
            position = max(self._frame + self._is_moving, 0)
            keys.append(Key("p", self.opener(PlayOnPage, self._replay, position), _("play on")))
        keys += [
            Key("f", self._show_story, _("story"), minor=True),
            Key("r", self._show_story),
            Key("c", self._copy_code, pgettext("of a game", "code"), minor=True),
            Key("v", frames.next_viewpoint, _("view"), minor=True),
            Key("t", self._go_to_turning_point),
        ]
        return [key._replace(caption="") for key in keys] if self._is_playing else keys

    def press(self, target: Target) -> bool:
        """Every key but the one for the speed first stops the playing, and lets a ball arrive."""
        if isinstance(target, Frame):
            self._go(target.number)
        elif key := find_key(self.keys(), str(target)):
            if key.name != "s":
                self._go(self._frame + self._is_moving)
            key.action()
        else:
            return False
        if not self._is_moving:
            self._show_frame()
        return True

    def on_mouse_scroll_up(self) -> None:
        self.press("up")

    def on_mouse_scroll_down(self) -> None:
        self.press("down")

    def _show_frame(self) -> None:
        self.show(self._frames.scene(self._frame, self._shows_better))

    # Going somewhere

    def _go(self, frame: int) -> None:
        self.replace_worker(None)  # the review goes on
        self._frame = max(DEAL, min(frame, self._frames.end))
        self._is_playing = self._is_moving = self._shows_better = False
        self._answer = ""

    def _skip(self, turns: int) -> None:
        self._go(self._frames.turns_from(self._frame, turns))

    def _go_to_turning_point(self) -> None:
        frame, review = self._frames.turning_frame, self._frames.shown_review
        if frame is not None:
            self._go(frame)
        elif review and review.has_chances:
            self._answer = tell_turning_point(review, self._frames.names)

    # Playing

    def _next_pace(self) -> None:
        paces = list(_PACES)
        self._pace = paces[(paces.index(self._pace) + 1) % len(paces)]

    def _play(self, once: bool = False) -> None:
        if self._frame == self._frames.end and not once:
            self._go(DEAL)
        if self._frame < self._frames.end:
            self._is_playing, self._is_moving = not once, True
            self.replace_worker(self._run)

    async def _run(self) -> None:
        while True:
            await self._show_ball()
            self._frame, self._is_moving = self._frame + 1, False
            self._is_playing &= self._frame < self._frames.end
            self._show_frame()
            if not self._is_playing:
                return
            await asyncio.sleep(_PAUSE * _PACES[self._pace])
            self._is_moving = True

    async def _show_ball(self) -> None:
        """Show the ball of this frame's move as it sinks or flies."""
        if self.app_state.settings.animation is Animation.OFF or self._frame == DEAL:
            return
        at, still = self._frame, self._frames.scene(self._frame)
        before, after = (self._replay.view(position, None) for position in (at, at + 1))
        step, names = self._replay.steps[at], self._frames.names
        shown = [it for it in moments(step, after, names) if it.act in (Act.SINK, Act.THROW)]
        parts = [clip for it in shown for clip in clips(it, step, before, after, names)]
        if motions := [clip for clip in parts if clip.scene_at(0).board.loose]:
            film = Film(motions)
            while not film.is_over:
                self.show(replace(still, board=film.scene().board))
                await asyncio.sleep(film.pause * _PACES[self._pace])
                film.advance(film.pause)

    # The review

    def on_mount(self) -> None:
        if self._frames.review:
            self.run_worker(self._work_out(self._frames.review), group="review")

    async def _work_out(self, review: Review) -> None:
        """Work the review out in small pieces on another thread, so that no key has to wait."""
        work = review.find_all()
        while not review.is_done:
            await asyncio.to_thread(next, work, None)
            if self.is_active and not self._is_moving:
                self._show_frame()

    def on_screen_resume(self) -> None:
        self._show_frame()

    async def _show_better(self, review: Review, first: int) -> None:
        """Go to the next better move from a frame on, as soon as the review has found it."""
        self._frames.show_all()
        self._answer = _("The gnome is still thinking...")
        while self._frames.next_better(first) is None and not review.is_done:
            self._show_frame()
            await asyncio.sleep(_PATIENCE)
        if (frame := self._frames.next_better(first)) is None:
            self._answer = _("The gnome saw no clearly better move in this game.")
        else:
            self._frame, self._shows_better, self._answer = frame, True, ""
        self._show_frame()

    def _copy_code(self) -> None:
        self.app.copy_to_clipboard(self._replay.code or "")
        self._answer = code_copied()

    # Other pages

    def _help(self) -> None:
        now = _("Go through the game move by move, or let it play.")
        uses = {
            "← →": _("Go one move back or forward."),
            "↑ ↓": _("Go one turn back or forward. Home and End go to either end."),
            _("Space"): _("Play or pause. Press s to change the speed."),
        }
        if self._replay.shows_secrets:
            now += " " + _("The graph shows everyone's chances to win. Click it to jump there.")
            uses |= {
                "n": _("Show the next move where the gnome saw a better one."),
                "t": _("Go to the turning point, which is marked with !."),
                "f": _("Tell the game's story."),
                "p": _("Play on from this turn, as a new game."),
                "c": _("Copy the game's code for a friend."),
                "v": _("Change whose cards you see."),
            }
        self.app.push_screen(HelpPage(now, None, uses, self._replay.rules, self.leave))

    def _show_story(self) -> None:
        if self._frames.is_unspoiled:
            self._frames.show_all()
        self.app.push_screen(StoryPage(self._replay))
