"""The pages that are only read: the log, the help, and the story of a game."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, VerticalScroll

from manogame.engine.cards import SAMPLES, Card
from manogame.engine.rules import Rules
from manogame.evening.client import Client
from manogame.review.replay import Everyone, Replay
from manogame.review.review import Review
from manogame.tui.art.cards import paint_card
from manogame.tui.keys import Key
from manogame.tui.screens.page import Page, text
from manogame.tui.widgets import Picture
from manogame.words.aloud import colors, log
from manogame.words.language import _
from manogame.words.rulebook import card_name, card_rule, kind_name, rules_of
from manogame.words.story import closing_line, story_lines, tell_turning_point


class ReadingPage(Page):
    """A page that scrolls through the `parts` that a subclass gives."""

    CLOSING_KEYS: tuple[str, ...] = ()  # besides Esc, Enter and Space

    def parts(self) -> ComposeResult:
        yield from ()

    def body(self) -> ComposeResult:
        self.sheet = VerticalScroll(*self.parts(), classes="sheet")
        yield self.sheet

    def keys(self) -> list[Key[object]]:
        return [
            Key("up", lambda: self.sheet.scroll_up(animate=False), shown=True),
            Key("down", lambda: self.sheet.scroll_down(animate=False), _("scroll")),
            *self.back_keys("enter", "space", *self.CLOSING_KEYS),
        ]


class LogPage(ReadingPage):
    """Every turn so far, in words. Everyone may look."""

    CLOSING_KEYS = ("l", "q")

    def __init__(self, client: Client, names: Sequence[str]) -> None:
        super().__init__()
        self._lines = log(client.view(None), client.guesses, names)

    def heading(self) -> str:
        return _("Every turn so far")

    def parts(self) -> ComposeResult:
        yield text("\n".join(self._lines))

    def on_mount(self) -> None:
        self.sheet.scroll_end(animate=False)


class HelpPage(ReadingPage):
    """Explains what to do `now`, the selected card, the keys, the rules and every kind of card."""

    def __init__(
        self,
        now: str,
        card: Card | None,
        uses: Mapping[str, str],
        rules: Rules,
        leave: Callable[[], object],
    ) -> None:
        super().__init__()
        self._now, self._card, self._uses, self._rules, self._leave = now, card, uses, rules, leave

    def heading(self) -> str:
        return _("Help")

    def parts(self) -> ComposeResult:
        yield from (text(_("What to do now"), "heading"), text(self._now))
        if self._card:
            yield self._explained(self._card, card_name(self._card))
        yield text(_("Keys"), "heading")
        for key, use in self._uses.items():
            yield Horizontal(text(key, "key"), text(use, "use"))
        for heading, paragraph in rules_of(self._rules):
            yield from (text(heading, "heading"), text(paragraph))
        yield from (self._explained(card, kind_name(card.kind)) for card in SAMPLES)

    def _explained(self, card: Card, name: str) -> HorizontalGroup:
        rule = f"{name}\n\n{card_rule(card.kind, self._rules)}"
        return HorizontalGroup(Picture(partial(paint_card, card, self.palette)), text(rule, "rule"))

    def keys(self) -> list[Key[object]]:
        return [
            Key("pageup", self.sheet.scroll_page_up, shown=True),
            Key("pagedown", self.sheet.scroll_page_down, _("read on")),
            *self.back_keys("question_mark", "enter", "space"),
            Key("q", self._close_and_leave, _("leave")),
        ]

    def _close_and_leave(self) -> None:
        self.back()
        self._leave()


class StoryPage(ReadingPage):
    """The story of a replay that `shows_secrets`. Its turning point is added once it is found."""

    CLOSING_KEYS = ("f", "r", "q")

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay, self._turning_point = replay, text(_("The gnome is still thinking..."))

    def heading(self) -> str:
        return _("The story")

    def parts(self) -> ComposeResult:
        replay, names = self._replay, self._replay.names
        if replay.is_finished:
            yield text(closing_line(replay, names) + "\n", "heading")
        owners = colors(replay.view(len(replay.steps), Everyone.FACE_UP), names)
        yield from (text("\n".join(owners + story_lines(replay, names))), self._turning_point)
        sharing = _("A friend can paste this code into Replays: {code}").format(code=replay.code)
        yield text(f"\n{sharing}", "note")
        if setup := replay.setup:
            yield text(_("The seed of this deal: {seed}").format(seed=setup.seed), "note")

    def on_mount(self) -> None:
        self.run_alone(self._find_turning_point)

    async def _find_turning_point(self) -> None:
        review = Review(self._replay)
        work = review.find_chances()
        while not review.has_chances:
            await asyncio.to_thread(next, work, None)
        self._turning_point.update(tell_turning_point(review, self._replay.names))
