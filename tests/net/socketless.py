"""A hosted evening with its reception, but with no socket and no thread."""

import json

from manogame.evening.evening import Evening
from manogame.evening.roster import Roster
from manogame.evening.setup import Setup
from manogame.evening.stored import latest_of_evening
from manogame.net.host.reception import Reception, Visitor
from manogame.storage.hosted import Hosting
from manogame.storage.players import Player


class Phone(Visitor):
    """One connection. `heard` has every message so far."""

    def __init__(self, reception):
        super().__init__()
        self._reception, self.heard, self.is_open = reception, [], True

    def send(self, text):
        self.heard.append(json.loads(text))

    def close(self, fault=None):
        self.is_open = False

    def tell(self, kind, **keys):
        self._reception.hear(self, {"type": kind, **keys})
        return self

    def move(self):
        self.tell("move", at=self.state["at"], move=self.state["view"]["legal"][0])

    def drop(self):
        self.is_open = False
        self._reception.part(self)

    def last(self, kind):
        return next((each for each in reversed(self.heard) if each["type"] == kind), {})

    @property
    def state(self):
        return self.last("state")

    @property
    def key(self):
        return self.last("welcome").get("key")

    @property
    def refusal(self):
        return self.last("refused").get("cause")


class Table:
    """Slow work waits in `thoughts`, until a test has it done."""

    def __init__(self, evening, has_terminal=True):
        self.evening, self.thoughts = evening, []
        self.reception = Reception(evening, lambda *job: self.thoughts.append(job), has_terminal)

    @classmethod
    def open(cls, *players, seed="acorn", save=None, **options):
        roster = Roster().with_table([Player(it) if isinstance(it, str) else it for it in players])
        return cls(Evening(roster, Hosting(6266), Setup((), seed=seed), save), **options)

    def killed_and_resumed(self, path=None):
        saved = latest_of_evening(path or self.state.saving.path)
        return Table(Evening.of(saved.record, saved.file, Hosting.of(saved)))

    @property
    def state(self):
        return self.evening.keyboard_state()

    def hello(self, name=None, **keys):
        return Phone(self.reception).tell("hello", protocol=1, name=name, **keys)

    def begin(self, *names):
        phones = [self.hello(name) for name in names]
        self.evening.deal()
        return phones

    def finish(self):
        """Play first legal moves for whoever's turn it is."""
        while self.evening.is_playing:
            match = self.evening._match
            self.evening.play_chosen(match.view(match.view(None).current).legal_moves()[0])
