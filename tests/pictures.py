"""Boards written as pictures, and games prepared on them."""

from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

from manogame import Rules
from manogame.engine.cards import DECK
from manogame.engine.chance import number
from manogame.storage.players import read_players
from manogame.storage.record import Record

WORKED = """
    R G . . Y
    . B . G .
    Y . R R .
    . . . B G
    B . Y . R
"""
LAST_BALLS = """
    R . . . Y
    . . . . .
    . . . . .
    . . . . .
    G . . . B
"""
NAMES = ("Anna", "Bea", "Cili", "Dani")
ODD_NAMES = ("Zsófi", "小明", "[/", "[red]x", "%s{0}", "{name}", "Győző Szűcs", 'O\'Hara "Jr"')
HIT, WILD = 6, 19  # rolls of the die


def rows(picture):
    """A picture as a snapshot writes it."""
    return ["".join(line.split()) for line in picture.strip().splitlines()]


def deck_starting(*cards):
    """All 34 cards, with these on top and the others sorted by notation."""
    others = [str(card) for card in DECK]
    for card in cards:
        others.remove(card)
    return [*cards, *others]


def prepared_record(picture, cards="", *, colors="RB", seed="acorn", players=None, **rules):
    """A record with no moves. `cards` are the top of the deck: two for each seat, then the draws.

    There is a seat for each color. `players` are names or `bot:LEVEL`.
    """
    board = rows(picture)
    deal = {"board": board, "colors": list(colors), "deck": deck_starting(*cards.split())}
    table = read_players(players or NAMES[: len(colors)])
    return Record(seed, Rules(size=len(board), **rules), table, deal=deal)


def prepared(picture, cards="", **choices):
    """The game of `prepared_record`."""
    return prepared_record(picture, cards, **choices).game()


@cache
def seed_rolling(*rolls, turn=1):
    """A seed whose die shows these rolls on a turn."""
    return next(
        seed
        for seed in map(str, count())
        if all(number(f"try/{turn}/{n}", seed) % 20 == roll for n, roll in enumerate(rolls, 1))
    )


def after(game, *moves):
    for move in moves:
        game = game.play(move)
    return game


def legal(game):
    return [str(move) for move in game.legal_moves()]


def holes(game, verb):
    """The holes of the legal moves that start with a card, `aim` or `push`, as `"a1 b2"`."""
    return " ".join(move.split()[1] for move in legal(game) if move.startswith(f"{verb} "))


def played_out(record, luck=0):
    """The record with random moves added until somebody wins."""
    game, chance = record.game(), Random(luck)
    while moves := game.legal_moves():
        game = game.play(moves[int(chance.random() * len(moves))])
    return replace(record, moves=tuple(str(step.move) for step in game.history))
