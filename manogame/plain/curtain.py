"""Keeping one person's secrets from the others at the same screen."""

from collections.abc import Callable

from manogame.evening.place import Place
from manogame.plain.console import Console
from manogame.showing.privacy import Privacy
from manogame.words.language import _

_SEAT_LETTERS = "ABCD"  # no move is a letter, so a line that is typed twice opens no hand


class Curtain:
    """The hand-over, which opens for one seat at a time. A pipe has none: nobody is there.

    `wait_for` asks a prompt until it gets the given answer.
    """

    def __init__(
        self, place: Place, console: Console, wait_for: Callable[[str, str], object]
    ) -> None:
        self._place, self._console, self._wait_for = place, console, wait_for

    @property
    def is_needed(self) -> bool:
        """Whether others may be looking. Someone who gave their seat to a gnome may still be."""
        is_alone = Privacy.of(self._place) in (Privacy.NONE, Privacy.OWN_SCREEN)
        return not is_alone and not self._place.is_over

    @property
    def is_closed(self) -> bool:
        return self.is_needed and self._console.has_keyboard and not self._console.shows_secret

    def open(self, seat: int, all_are_looking: bool = False) -> None:
        """Wait until this seat's person says that only they can see."""
        if not self.is_closed:
            return
        prompt = _("Pass to {name}. Type {letter} when only you can see:")
        if all_are_looking:
            prompt = _("Everyone else, look away! {name}, type {letter} when only you can see:")
        letter = _SEAT_LETTERS[seat]
        if self._console.is_new("hand-over", seat):
            self._console.drop_pending()
        self._wait_for(prompt.format(name=self._place.names[seat], letter=letter), letter)
        self._console.uncover()

    def close_when_read(self) -> None:
        self._console.drop_pending()
        self._console.ask(_("Press Enter to hide it:"))
        self._console.cover()
