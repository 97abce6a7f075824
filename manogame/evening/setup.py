"""What a table chooses before a game."""

from dataclasses import dataclass, field, replace
from random import SystemRandom

from manogame.engine.chance import read_seed
from manogame.engine.rules import Rules
from manogame.storage.players import Player, seated
from manogame.storage.record import Record

# Words that read the same, or nearly, in English and Hungarian.
_SEED_WORDS = (
    "atlas bingo bonbon domino drama farm film gong gorilla hotel humor judo karate kiwi koala "
    "lama lava lotto mango motor opera panda park piano pizza poni polka puma radio robot rodeo "
    "safari sport tango taxi tempo tuba villa yeti zebra"
)


def invent_seed() -> str:
    """One of 1.4 million seeds that are easy to say aloud, such as `panda-tuba-417`."""
    chance = SystemRandom()
    first, second = chance.sample(_SEED_WORDS.split(), 2)
    return f"{first}-{second}-{chance.randrange(100, 1000)}"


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
