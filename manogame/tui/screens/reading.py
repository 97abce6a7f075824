"""The pages that are only read: the log, the help, and the story of a game."""

import asyncio
from collections.abc import Mapping, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, VerticalScroll
from textual.widget import Widget

from manogame.engine.cards import SAMPLES, Card
from manogame.engine.rules import Rules
from manogame.evening.client import Client
from manogame.review.replay import Everyone, Replay
from manogame.review.review import Review
from manogame.tui.art.cards import paint_card
from manogame.tui.keys import Key
from manogame.tui.screens.page import Page, text
from manogame.tui.widgets import Action, Picture
from manogame.words.aloud import colors, log
from manogame.words.language import _
from manogame.words.rulebook import card_name, card_rule, kind_name, rules_of
from manogame.words.story import closing_line, story_lines, tell_turning_point


class ReadingPage(Page):
    """A page that scrolls through its `parts`. Esc, Enter, Space and `closing_keys` close it."""

    def __init__(self, heading: str, *closing_keys: str) -> None:
        super().__init__(heading)
        self._closing_keys = closing_keys
        self.parts: list[Widget] = []

    def body(self) -> ComposeResult:
        self.sheet = VerticalScroll(*self.parts, classes="sheet")
        yield self.sheet

    def keys(self) -> list[Key[object]]:
        return [
            Key("up", lambda: self.sheet.scroll_up(animate=False), shown=True),
            Key("down", lambda: self.sheet.scroll_down(animate=False), _("scroll")),
            *self.back_keys("enter", "space", *self._closing_keys),
        ]


class LogPage(ReadingPage):
    """Every turn so far, in words. Everyone may look."""

    def __init__(self, client: Client, names: Sequence[str]) -> None:
        super().__init__(_("Every turn so far"), "l", "q")
        self.parts = [text("\n".join(log(client.view(None), client.guesses, names)))]

    def on_mount(self) -> None:
        self.sheet.scroll_end(animate=False)


class HelpPage(ReadingPage):
    """Explains what to do `now`, the selected card, the keys, the rules and every kind of card."""

    def __init__(
        self, now: str, card: Card | None, uses: Mapping[str, str], rules: Rules, leave: Action
    ) -> None:
        super().__init__(_("Help"))
        self._rules, self._leave = rules, leave
        self.parts = [text(_("What to do now"), "heading"), text(now)]
        if card:
            self._explain(card, card_name(card))
        self.parts.append(text(_("Keys"), "heading"))
        self.parts += [Horizontal(text(key, "key"), text(use, "use")) for key, use in uses.items()]
        for heading, paragraph in rules_of(rules):
            self.parts += [text(heading, "heading"), text(paragraph)]
        for sample in SAMPLES:
            self._explain(sample, kind_name(sample.kind))

    def _explain(self, card: Card, name: str) -> None:
        rule = text(f"{name}\n\n{card_rule(card.kind, self._rules)}", "rule")
        self.parts.append(HorizontalGroup(Picture(lambda: paint_card(card, self.palette)), rule))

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

    def __init__(self, replay: Replay) -> None:
        super().__init__(_("The story"), "f", "r", "q")
        self._replay, self._turning_point = replay, text(_("The gnome is still thinking..."))
        names = replay.names
        if replay.is_finished:
            self.parts.append(text(closing_line(replay, names) + "\n", "heading"))
        owners = colors(replay.view(len(replay.steps), Everyone.FACE_UP), names)
        self.parts += [text("\n".join(owners + story_lines(replay, names))), self._turning_point]
        sharing = _("A friend can paste this code into Replays: {code}").format(code=replay.code)
        self.parts.append(text(f"\n{sharing}", "note"))
        if replay.setup:
            seed = _("The seed of this deal: {seed}").format(seed=replay.setup.seed)
            self.parts.append(text(seed, "note"))

    def on_mount(self) -> None:
        self.replace_worker(self._find_turning_point)

    async def _find_turning_point(self) -> None:
        review = Review(self._replay)
        work = review.find_chances()
        while not review.has_chances:
            await asyncio.to_thread(next, work, None)
        self._turning_point.update(tell_turning_point(review, self._replay.names))
