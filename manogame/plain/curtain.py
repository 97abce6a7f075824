"""Keeping one person's secrets from the others at the same screen."""

from collections.abc import Callable

from manogame.evening.place import Place
from manogame.plain.console import Console
from manogame.plain.narrator import Narrator
from manogame.showing.privacy import Privacy
from manogame.words import prompts

_SEAT_LETTERS = "ABCD"  # no move is a letter, so a line that is typed twice opens no hand


class Curtain:
    """It opens for one seat at a time. A pipe has none, since nobody is there to look away.

    `wait_for` asks a prompt until it gets the given answer.
    """

    def __init__(
        self,
        place: Place,
        console: Console,
        narrator: Narrator,
        wait_for: Callable[[str, str], object],
    ) -> None:
        self._place, self._console = place, console
        self._narrator, self._wait_for = narrator, wait_for

    @property
    def is_needed(self) -> bool:
        """Whether others may be looking. Someone who gave their seat to a gnome may still be."""
        is_alone = Privacy.of(self._place) in (Privacy.NONE, Privacy.OWN_SCREEN)
        return not is_alone and not self._place.is_over

    @property
    def is_closed(self) -> bool:
        return self.is_needed and self._console.has_keyboard and not self._console.shows_secret

    def open(self, seat: int, prompt: Callable[[str, str], str] = prompts.hand_over) -> None:
        """Wait until this seat's person says that only they can see."""
        if self.is_closed:
            letter = _SEAT_LETTERS[seat]
            question = prompt(self._place.names[seat], letter)
            if not self._console.is_asking(question):
                self._console.drop_pending()
            self._wait_for(question, letter)
            self._console.uncover()

    def close_when_read(self) -> None:
        self._console.drop_pending()
        self._console.ask(prompts.hide_again())
        self.close()

    def close(self) -> None:
        if self._console.shows_secret:
            self._console.cover()
            self._narrator.start_afresh()

    def before_seats_change(self) -> None:
        """Clear the screen of whatever a lone person was told, since another may sit down."""
        if Privacy.of(self._place) is not Privacy.NONE and self._console.has_keyboard:
            self._console.uncover()
        self.close()
