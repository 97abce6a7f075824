"""A hosted evening with its reception, but with no socket."""

import asyncio
import json

from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.net.host.reception import Reception, Visitor
from manogame.storage.hosted import HostedLink
from manogame.storage.players import Player
from tests.evening.tables import finish, resumed


class Phone(Visitor):
    """One connection. `heard` has every message so far."""

    def __init__(self, reception):
        super().__init__()
        self._reception, self.heard, self.is_open = reception, [], True

    def send(self, text):
        self.heard.append(json.loads(text))

    def close(self, fault=None):
        self.is_open = False

    async def ask(self, kind, **keys):
        await self._reception.hear(self, {"type": kind, **keys})

    def tell(self, kind, **keys):
        asyncio.run(self.ask(kind, **keys))
        return self

    def move(self, move=None, **keys):
        move = move or self.state["view"]["legal"][0]
        return self.tell("move", at=self.state["at"], move=move, **keys)

    def drop(self):
        self.is_open = False
        self._reception.disconnect(self)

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
    def __init__(self, evening, has_terminal=True):
        self.evening, self.reception = evening, Reception(evening, has_terminal)

    @classmethod
    def open(cls, *players, seed="acorn", save=None, **options):
        people = tuple(Player(it) if isinstance(it, str) else it for it in players)
        evening = Evening(Setup(people, seed=seed), save)
        evening.open_link(HostedLink(6266))
        return cls(evening, **options)

    def killed_and_resumed(self):
        return Table(resumed(self.evening.saving.path).evening)

    def hello(self, name=None, **keys):
        return Phone(self.reception).tell("hello", protocol=1, name=name, **keys)

    def begin(self, *names):
        phones = [self.hello(name) for name in names]
        self.evening.deal()
        return phones

    def finish(self):
        finish(LocalClient(self.evening))
