"""Draw the manual's pictures of the six cards: `python -m tests.card_picture`."""

from pyte.screens import Char

from manogame.engine.cards import SAMPLES
from manogame.tui.art.cards import paint_card
from manogame.tui.art.palette import WOOD
from manogame.words.language import speaking
from tests.recording import TARGET, load_fonts, picture

FILES = {"en": "cards.png", "hu": "cards.hu.png"}
GAP = Char(" ", bg=f"{WOOD.felt:06x}")


def cards_in_a_row():
    """The terminal cells of the cards as the app paints them, with a gap on each side."""
    cards = [paint_card(card, WOOD).cells() for card in SAMPLES]
    for parts in zip(*cards, strict=True):
        line = [GAP]
        for part in parts:
            for text, ink, paper, bold, reverse in part:
                line.append(Char(text, f"{ink:06x}", f"{paper:06x}", bold, reverse=reverse))
            line.append(GAP)
        yield line


def main():
    for language, name in FILES.items():
        with speaking(language):
            picture(list(cards_in_a_row()), load_fonts()).save(TARGET.with_name(name))


if __name__ == "__main__":
    main()
