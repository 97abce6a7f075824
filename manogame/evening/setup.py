"""What a table chooses before a game."""

from dataclasses import dataclass, field, replace

from manogame.engine.chance import read_seed
from manogame.engine.rules import Rules
from manogame.storage.hosted import random_text
from manogame.storage.players import Player, seated
from manogame.storage.record import Record


def invent_seed() -> str:
    """A seed of 100 random bits. A shorter one could be found by trying all against the board."""
    return random_text(20)


@dataclass(frozen=True, slots=True)
class Setup:
    """The choices for one deal. With no `seed` one is made up.

    `colors` are letters in seat order, and imply face up.
    """

    players: tuple[Player, ...]
    rules: Rules = field(default_factory=Rules)
    seed: str | None = field(default=None, repr=False)
    colors: str | None = None

    @property
    def rules_in_force(self) -> Rules:
        return replace(self.rules, face_up=True) if self.colors else self.rules

    def record(self) -> Record:
        """The record before the first move. Raises a `Problem` for a wrong choice."""
        seed = invent_seed() if self.seed is None else read_seed(self.seed)
        deal = {} if self.colors is None else {"colors": list(self.colors.upper())}
        record = Record(seed, self.rules_in_force, seated(self.players), deal=deal)
        record.game()
        return record

    @classmethod
    def of(cls, record: Record) -> "Setup | None":
        """The choices that deal a record's game, or None if no choices can."""
        colors = "".join(record.deal.get("colors") or ()).upper() or None
        if record.deal.keys() - {"colors"} or (colors and not record.rules.face_up):
            return None
        return cls(record.players, record.rules, record.seed, colors)
