"""`manogame rules`: prints the rules, with the app's own picture of each card."""

import sys
from itertools import zip_longest

from rich.console import Console
from rich.segment import Segment, Segments

from manogame.engine.cards import SAMPLES, Card
from manogame.engine.rules import SWITCHES, Rules
from manogame.storage.settings import Settings
from manogame.tui.art.canvas import segments, wrapped
from manogame.tui.art.cards import CARD_WIDTH, paint_card
from manogame.tui.art.palette import Palette, choose_palette, shows_unicode, substitutes
from manogame.words.language import _
from manogame.words.rulebook import (
    card_rule,
    kind_name,
    rules_of,
    switch_flag,
    switch_name,
    switch_rule,
)

_WIDTH = 79


def print_rules(rules: Rules, settings: Settings) -> None:
    console = Console(width=min(Console().width, _WIDTH), markup=False, highlight=False)
    colors = None if console.no_color else console.color_system
    palette = choose_palette(settings.look, colors, shows_unicode(sys.stdout.encoding))
    with console.capture() as page:
        for heading, paragraph in rules_of(rules):
            console.print(heading, style="bold")
            console.print(*wrapped(paragraph, console.width), "", sep="\n")
        console.print(_("The cards"), style="bold")
        for card in SAMPLES:
            console.print(_beside_its_picture(card, rules, palette, console.width))
        console.print(_("Variants and house rules"), style="bold")
        for switch in SWITCHES:
            rule = f"{switch_name(switch)} ({switch_flag(switch)}): {switch_rule(switch)}"
            console.print(*wrapped(rule, console.width), sep="\n")
    print(page.get().translate(substitutes(palette)), end="")


def _beside_its_picture(card: Card, rules: Rules, palette: Palette, width: int) -> Segments:
    rule = wrapped(card_rule(card.kind, rules), width - CARD_WIDTH - 2)
    lines = []
    for row, words in zip_longest(
        paint_card(card, palette).cells(), ["", kind_name(card.kind), *rule]
    ):
        picture = segments(row) if row else [Segment(" " * CARD_WIDTH)]
        lines += [*picture, Segment(f"  {words or ''}".rstrip() + "\n")]
    return Segments(lines)
