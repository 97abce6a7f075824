"""The rules a second time, as slowly and plainly as can be. It shares no code with the engine."""

from copy import deepcopy
from hashlib import sha512

PAIRS = ["RY", "RG", "RB", "YG", "YB", "GB"]
CARDS = sorted(
    [f"{kind}:{pair}" for kind in ("either", "either", "side", "diagonal") for pair in PAIRS]
    + ["joker"] * 3
    + ["bounce"] * 4
    + ["lonely"] * 3
)
ACROSS, DOWN = [(-1, 0), (1, 0)], [(0, -1), (0, 1)]
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
DRIFT_BY_ROLL = [
    *[(-1, -1), (0, -1), (0, -1), (1, -1)],
    *[(-1, 0), (-1, 0), *[(0, 0)] * 6, (1, 0), (1, 0)],
    *[(-1, 1), (0, 1), (0, 1), (1, 1)],
]


def number(label, seed):
    return int(sha512(f"{label}:{seed}".encode()).hexdigest(), 16)


def shuffle(items, label, seed):
    items, n = list(items), number(label, seed)
    for i in reversed(range(1, len(items))):
        j, n = n % (i + 1), n // (i + 1)
        items[i], items[j] = items[j], items[i]
    return items


def by_hole(rows):
    """What each hole holds, in reading order."""
    return {
        "abcdefg"[x] + str(y + 1): ball for y, row in enumerate(rows) for x, ball in enumerate(row)
    }


def step(hole, across, down):
    return chr(ord(hole[0]) + across) + str(int(hole[1]) + down)


def around(board, hole, steps):
    return [board.get(step(hole, *way), ".") for way in steps]


def is_target(board, hole, card, easy_lonely):
    kind, _, pair = card.partition(":")
    ball = board[hole]
    if ball == "." or (pair and ball not in pair):
        return False
    if kind == "side":
        return pair.replace(ball, "") in around(board, hole, ACROSS + DOWN)
    if kind == "diagonal":
        return pair.replace(ball, "") in around(board, hole, CORNERS)
    if kind == "lonely":
        free = [around(board, hole, line) == [".", "."] for line in (ACROSS, DOWN)]
        return any(free) if easy_lonely else all(free)
    return True


def targets(board, card, easy_lonely=False):
    return [hole for hole in board if is_target(board, hole, card, easy_lonely)]


class Table:
    """A game that changes in place, and takes only legal moves."""

    def __init__(self, players, seed, rules, board=None, colors=None, deck=None):
        self.seed, self.rules, size = seed, rules, rules.size
        each = {5: 5, 7: 11}[size]
        balls = shuffle("R" * each + "Y" * each + "G" * each + "B" * each + ".....", "board", seed)
        self.board = by_hole(board or [balls[y * size : (y + 1) * size] for y in range(size)])
        self.colors = list(colors or shuffle("RYGB", "colors", seed)[:players])
        self.deck = list(deck or shuffle(CARDS, "deck", seed))
        self.hands = [[self.deck.pop(0), self.deck.pop(0)] for _ in range(players)]
        self.discard, self.reshuffles = [], 0
        self.turn, self.seat, self.winner, self.bounce = 1, 0, None, None

    def legal(self):
        if self.winner is not None:
            return []
        if self.bounce:
            return self.legal_in_bounce()
        moves = [
            f"{card} {hole}"
            for card in dict.fromkeys(self.hands[self.seat])
            for hole in targets(self.board, card, self.rules.easy_lonely)
        ]
        return [*moves, "swap"] if self.rules.free_swap or not moves else moves

    def legal_in_bounce(self):
        moves = []
        if at := self.bounce["at"]:
            ways = ACROSS + DOWN + (CORNERS if self.rules.corner_push else [])
            near = [step(at, *way) for way in ways]
            moves += [f"push {hole}" for hole in targets(self.board, "joker") if hole in near]
            moves += ["stay"]
        if self.bounce["tries"]:
            moves += [f"aim {hole}" for hole, ball in self.board.items() if ball == "."]
        return moves

    def play(self, move):
        verb, _, hole = move.partition(" ")
        if verb == "aim":
            self.throw(hole)
            if self.bounce["at"] or self.bounce["tries"]:
                return
        elif verb == "swap":
            self.give_up_hand(self.seat)
        elif verb in CARDS:
            self.hands[self.seat].remove(verb)
            self.discard.append(verb)
        if verb == "bounce":
            self.bounce = {"from": hole, "color": self.board[hole], "tries": 3, "at": None}
            self.board[hole] = "."
            return
        if self.bounce:
            self.board[self.bounce["at"] or self.bounce["from"]] = self.bounce["color"]
            self.bounce = None
        if hole and verb != "aim":
            self.board[hole] = "."
        self.end_turn()

    def throw(self, aim):
        self.bounce["tries"] -= 1
        roll = number(f"try/{self.turn}/{3 - self.bounce['tries']}", self.seed) % 20
        down_at = step(aim, *DRIFT_BY_ROLL[roll]) if roll < 18 else None
        self.bounce["at"] = down_at if self.board.get(down_at) == "." else None

    def give_up_hand(self, seat):
        while self.hands[seat]:
            self.discard.append(self.hands[seat].pop(0))

    def end_turn(self):
        still_in = [seat for seat, color in enumerate(self.colors) if color in self.board.values()]
        for seat in range(len(self.colors)):
            if seat not in still_in:
                self.give_up_hand(seat)
        if len(still_in) == 1:
            self.winner, self.seat = still_in[0], None
            return
        while self.seat in still_in and len(self.hands[self.seat]) < 2:
            if not self.deck:
                self.reshuffles += 1
                self.deck = shuffle(sorted(self.discard), f"reshuffle/{self.reshuffles}", self.seed)
                self.discard = []
            self.hands[self.seat].append(self.deck.pop(0))
        self.seat = next((seat for seat in still_in if seat > self.seat), still_in[0])
        self.turn += 1

    def snapshot(self):
        balls, size = "".join(self.board.values()), self.rules.size
        return {
            "turn": self.turn,
            "seat": self.seat,
            "winner": self.winner,
            "board": [balls[y * size : (y + 1) * size] for y in range(size)],
            "colors": list(self.colors),
            "hands": deepcopy(self.hands),
            "deck": list(self.deck),
            "discard": list(self.discard),
            "bounce": deepcopy(self.bounce),
            "legal": self.legal(),
        }
