"""The gnome who watches the game."""

from enum import StrEnum, auto


class Mood(StrEnum):
    """The face that the gnome makes."""

    CALM = auto()
    GLAD = auto()
    SORRY = auto()
    WORRIED = auto()
    HIDING = auto()  # he covers his eyes
