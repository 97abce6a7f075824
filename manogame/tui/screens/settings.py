"""The settings. Each change takes effect, and is saved, at once."""

from dataclasses import replace
from typing import Any

from textual.app import ComposeResult

from manogame.engine.cards import SAMPLES
from manogame.storage.settings import Animation, Look
from manogame.tui.art.cards import paint_card
from manogame.tui.screens.form import Choice, Form, Row, switch
from manogame.tui.screens.page import Page, text
from manogame.tui.widgets import Picture, Poster
from manogame.words.language import LANGUAGES, _, speak, spoken


class SettingsPage(Page):
    """The form of the settings. Each choice has the name of its setting for an id."""

    def heading(self) -> str:
        return _("Settings")

    def body(self) -> ComposeResult:
        settings = self.app_state.settings
        looks = {Look.WOOD: _("wooden"), Look.CONTRAST: _("high contrast"), Look.ASCII: "ASCII"}
        speeds = {Animation.NORMAL: _("normal"), Animation.FAST: _("fast"), Animation.OFF: _("off")}
        rows: dict[str, Choice[Any]] = {
            _("Language"): Choice(LANGUAGES, spoken(), "language"),
            _("Look"): Choice(looks, settings.look, "look"),
            _("Animation"): Choice(speeds, settings.animation, "animation"),
            _("The gnome talks"): switch(settings.stories, "stories"),
            _("Bell when someone is out"): switch(settings.bell, "bell"),
        }
        yield Poster(
            Picture(lambda: paint_card(SAMPLES[0], self.palette)),
            Form(*(Row(label, choice) for label, choice in rows.items())),
            text(self.app_state.notice, "alarm"),
        )

    def on_choice_changed(self, changed: Choice.Changed) -> None:
        choice = changed.choice
        assert choice.id is not None
        if choice.id == "language":
            speak(choice.value)
        self.app_state.apply_settings(replace(self.app_state.settings, **{choice.id: choice.value}))
        self.app.refresh_css(animate=False)
        self.call_later(self._rebuild)

    async def _rebuild(self) -> None:
        """Draw the form in the new language and look, with the focus where it was."""
        focused = self.focused
        await self.recompose()
        if focused:
            self.set_focus(self.query_one(f"#{focused.id}"))
