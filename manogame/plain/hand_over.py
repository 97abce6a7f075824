"""The hand-over, which keeps one person's secrets from the others at the same screen."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from manogame.evening.client import Client
from manogame.plain.console import Console
from manogame.showing.privacy import Privacy
from manogame.words.language import _

_SEAT_LETTERS = "ABCD"  # no move is a letter, so a line that is typed twice opens no hand


def has_onlookers(client: Client) -> bool:
    """Whether someone who must not know the mover's secrets may be looking at this screen."""
    return client.is_playing and Privacy.of(client) not in (Privacy.NONE, Privacy.OWN_SCREEN)


@dataclass
class HandOver:
    """Gives the screen to one seat at a time. `ask_for` repeats a prompt until it has an answer."""

    client: Client
    console: Console
    ask_for: Callable[[str, str], Awaitable[object]]

    @property
    def is_due(self) -> bool:
        """Whether a secret must wait for a hand-over. A pipe has nobody to hand over to."""
        console = self.console
        return has_onlookers(self.client) and console.has_keyboard and not console.shows_secret

    async def open(self, seat: int, all_are_looking: bool = False) -> None:
        """Wait until this seat's person says that only they can see."""
        if not self.is_due:
            return
        prompt = _("Pass to {name}. Type {letter} when only you can see:")
        if all_are_looking:
            prompt = _("Everyone else, look away! {name}, type {letter} when only you can see:")
        letter = _SEAT_LETTERS[seat]
        if self.console.is_new("hand-over", seat):
            await self.console.drop_pending()
        await self.ask_for(prompt.format(name=self.client.names[seat], letter=letter), letter)
        self.console.shows_secret = True

    async def close_when_read(self) -> None:
        await self.console.drop_pending()
        await self.console.ask(_("Press Enter to hide it:"), lambda: not self.console.shows_secret)
        self.console.cover()
