"""The way to each screen of the page, for the tests that visit them all."""

from tests.evening.tables import play_for_anyone
from tests.phone.browser import FAST, Table
from tests.pictures import HIT, seed_rolling

# Anna is red and Bea is blue. Green is the only color with more than one ball.
BOARD = """
    R . . . Y
    . . . . .
    . . . . .
    G . . . .
    G . . . B
"""
BOOK = "header [data-opens]"

# Each screen has the method of `Visit` that prepares it, and the taps that then lead to it.
SCREENS = {
    "before a game": {
        "entry": ["entry"],
        "name taken": ["taken"],
        "asking the host": ["asking"],
        "lobby": ["lobby"],
        "new name": ["lobby", ".asks-name"],
        "leaving": ["lobby", ".asks-to-leave"],
        "replaced": ["replaced"],
    },
    "at the table": {
        "turn": ["turn"],
        "card chosen": ["turn", 1],
        "guess": ["turn", 1, "e5"],
        "aim": ["aim"],
        "landing": ["landing"],
        "stand-in": ["stand_in"],
        "own last ball": ["face_up", 1, "a1"],
    },
    "the book and the end": {
        "rules": ["turn", BOOK],
        "log": ["landing", BOOK, "nav [data-opens=log]"],
        "score": ["next_game", BOOK, "nav [data-opens=evening]", "summary"],
        "end": ["end"],
        "missed end": ["missed_end"],
        "finale": ["missed_end", "#go-on"],
    },
}


class Visit:
    """Takes Anna's phone to a screen. It loads the page again only if it has to."""

    def __init__(self, room, phone, **options):
        self._room, self.phone, self._options, self.table = room, phone, options, None

    def go_to(self, method, *taps):
        self.phone.run("shown('dialog').forEach((each) => each.close())")
        self.phone.animate_at(FAST)
        getattr(self, method)()
        self.phone.tap(*taps)

    def _arrive(self, **rules):
        cards, seed = "bounce joker joker lonely", seed_rolling(HIT)
        self.table = Table.prepared(self._room, BOARD, cards, seed=seed, free_swap=True, **rules)
        self.phone.forget()
        self.phone.open(self.table.link, **self._options).screen_is("entry")

    def entry(self):
        self._arrive()
        self._room.do(self._room.guest(self.table.link, "Bea").close)
        self.phone.sees("#away", "Bea")
        self.phone.type("Anna")

    def taken(self):
        self._arrive()
        self.table.seat("Bea")
        self.phone.join("Bea").screen_is("taken")

    def asking(self):
        self.entry()
        self.phone.tap("#away button")
        self.phone.sees("#give-up")

    def lobby(self, **rules):
        if rules or not self.phone.texts("#seats .is-you"):
            self._arrive(**rules)
            self.phone.join("Anna")

    def replaced(self):
        self.lobby()
        self.phone.run("""{
          const key = localStorage[`key ${location.pathname.toLowerCase()}`];
          const other = new WebSocket(`ws://${location.host}${location.pathname}/ws`);
          other.onopen = () => other.send(JSON.stringify({ type: "hello", protocol: 1, key }));
        }""")
        self.phone.screen_is("replaced")

    def turn(self, *moves, **rules):
        if not self.table or self.table.evening.rules.face_up != bool(rules):
            self.lobby(**rules)
            self.table.seat("Bea")
        self._room.do(_begin_again, self.table.evening, moves)
        self.phone.shows(self.table)

    def face_up(self):
        self.turn(face_up=True)

    def aim(self):
        self.turn("bounce a1")

    def landing(self):
        self.turn("bounce a1", "aim b4")

    def stand_in(self):
        self.turn("swap")
        self.table.do("leave", "Anna")
        self.phone.sees("#sit")

    def end(self):
        self.turn()  # or an earlier end could be taken for this one
        self.table.play("joker e5")
        self.phone.shows(self.table)

    def next_game(self):
        self.end()
        self.table.do("deal")
        self.phone.shows(self.table)

    def missed_end(self):
        """Anna has become champion, and a new evening has begun. No screen goes by itself."""
        self.end()
        self.phone.animate_at(0)
        self.table.evening.person("Anna").wins = 3
        self.table.do("deal")
        self.phone.sees("#go-on")


def _begin_again(evening, moves):
    """Deal the first game again and make these moves, all in one change, so none is acted out."""
    listeners, evening.listeners = evening.listeners, []
    evening._match, evening._seats = None, []
    evening.people.sort(key=lambda person: person.name)
    for person in evening.people:
        person.wins, person.wants_to_play = 0, True
    evening.games = []
    evening.deal()
    for move in moves:
        play_for_anyone(evening, move)
    evening.listeners = listeners
    evening.notify()
