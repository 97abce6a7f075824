"""The end of a game: the winner, and all that could not be seen before."""

import asyncio

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll

from manogame.engine.board import COLORS
from manogame.match.place import Place
from manogame.match.recap import recap
from manogame.storage.settings import Animation
from manogame.tui.art.balls import ball
from manogame.tui.art.canvas import Canvas, Pen, Target, wrapped
from manogame.tui.art.chart import paint_chart
from manogame.tui.art.gnome import GNOME_HEIGHT, Mood, draw_gnome
from manogame.tui.art.scene import SHORT_NAME_WIDTH, fitted
from manogame.tui.art.title import draw_confetti
from manogame.tui.keys import Key
from manogame.tui.messages import PlayAt, ShowMenu, ShowReplay
from manogame.tui.screens.page import Page, Surroundings, text
from manogame.tui.widgets.picture import Picture
from manogame.words.afterword import tell_recap
from manogame.words.language import _, pgettext
from manogame.words.leaving import deal_again, save_warning
from manogame.words.lesson import closing_words
from manogame.words.narration import tell_score, wins
from manogame.words.pieces import color_with_symbol

_WIDTH, _CHART_WIDTH, _GNOME_WIDTH = 78, 38, 22
_CONFETTI_TICKS = 24


class EndPage(Page):
    def __init__(self, around: Surroundings, match: Place) -> None:
        super().__init__(around)
        self._match, self._view, self._replay = match, match.public_view(), match.replay()
        self._recap = recap(self._replay)
        self._fallen = 0

    def heading(self) -> str:
        return _("The end")

    def body(self) -> ComposeResult:
        match, names = self._match, fitted(self._match.names)
        losers = [names[out.seat] for out in self._recap.knockouts if out.seat in match.seats]
        comfort = [
            _("Well played, {name}! Your luck will turn.").format(name=n) for n in losers[:1]
        ]
        if match.is_lesson:
            comfort = [closing_words()]
        story = "\n".join(tell_recap(self._recap, fitted(names, SHORT_NAME_WIDTH)) + comfort)
        winner = text(wins(match.names[self._view.winner or 0]), "heading")
        below = {tell_score(match): "heading", save_warning(match.saving) or "": "alarm"}
        if setup := self._replay.setup:
            below[deal_again(setup)] = ""
        rows = max(1 + len(wrapped(story, _WIDTH - _GNOME_WIDTH - 1)), GNOME_HEIGHT)
        rows += sum(len(wrapped(line, _WIDTH)) for line in below)
        yield VerticalScroll(
            HorizontalGroup(Picture(self._gnome), VerticalGroup(winner, text(story), id="story")),
            Picture(lambda: self._charts(self.space.height - 2 - rows)),
            *(text(line, style) for line, style in below.items() if line),
        )

    def keys(self) -> list[Key[object]]:
        match = self._match
        keys = [
            Key("enter", self._go_on, _("go on") if match.is_lesson else _("rematch")),
            Key("r", self.sender(ShowReplay, self._replay), _("replay")),
            Key("m", self.sender(ShowMenu)),
        ]
        if match.allows_take_back and match.seats:
            keys.append(Key("u", self._take_back, _("take back")))
        return [*keys, *super().keys()]

    def press(self, target: Target) -> bool:
        if self._fallen < _CONFETTI_TICKS and target != "q":
            self._fallen = _CONFETTI_TICKS
            return True
        return super().press(target)

    def on_mount(self) -> None:
        if self.settings.animation is Animation.OFF:
            self._fallen = _CONFETTI_TICKS
        self.run_alone(self._celebrate)

    async def _celebrate(self) -> None:
        while self._fallen < _CONFETTI_TICKS:
            self._fallen += 1
            self.redraw()
            await asyncio.sleep(0.05 if self.settings.animation is Animation.NORMAL else 0.02)

    def _go_on(self) -> None:
        if self.guard.may_be_held:  # still tapping Enter from the game: wait for a pause
            return
        if self._match.is_lesson:
            self.send(ShowMenu())
        else:
            self._match.rematch()
            self.send(PlayAt(self._match.successor or self._match))

    def _take_back(self) -> None:
        if self._match.take_back():
            self.send(PlayAt(self._match))

    def _gnome(self) -> Canvas:
        canvas = Canvas(_GNOME_WIDTH, GNOME_HEIGHT, self.palette)
        draw_confetti(canvas, self._fallen)
        draw_gnome(canvas, 0, 0, Mood.GLAD)
        if color := self._view.colors[self._view.winner or 0]:
            ball(canvas, 17, 4, 8.6, color)
        return canvas

    def _charts(self, rows: int) -> Canvas:
        """Two rows of two charts, each under its label, as tall as `rows` allows."""
        height = max(1, min((rows - 3) // 2, 6))
        palette, balls = self.palette, self._recap.balls
        canvas = Canvas(_WIDTH, (height + 1) * 2 + 1, palette)
        caption = _("Balls of each color, from the deal to turn {turn}")
        canvas.write(0, 0, caption.format(turn=self._view.turn), Pen(palette.faint))
        owners = dict(zip(self._view.colors, fitted(self._match.names), strict=True))
        most = max(counts[0] for counts in balls.values())
        for color in COLORS:
            x, row = color % 2 * (_CHART_WIDTH + 2), 1 + color // 2 * (height + 1)
            counts = balls[color]
            owner = owners.get(color, pgettext("owner of a color", "nobody"))
            label = f"{color_with_symbol(color)}  {owner}"
            canvas.write(x, row, label, Pen(palette.text, bold=color in owners), tinted=True)
            change = f"{counts[0]} → {counts[-1]}"
            canvas.write(x + _CHART_WIDTH - len(change), row, change, Pen(palette.faint))
            chart = paint_chart(counts, most, color, _CHART_WIDTH, height, palette)
            canvas.paste(chart, x, row + 1)
        return canvas
