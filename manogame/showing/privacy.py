"""Who may see a screen, and so when its secrets must be covered."""

from enum import Enum, auto

from manogame.evening.place import Place


class Privacy(Enum):
    """How the secrets of the people at one screen are kept."""

    NONE = auto()  # the game is face up, or nobody here has a seat
    OWN_SCREEN = auto()  # one person, whose color and cards are always on show
    ONLOOKERS = auto()  # one person among others, covered until they ask
    COLORS = auto()  # several people with open hands: only a look at a color is private
    HANDS = auto()  # several people, who hand over at every turn

    @classmethod
    def of(cls, place: Place) -> "Privacy":
        if place.rules.face_up or not place.seats:
            return cls.NONE
        if len(place.seats) > 1 or place.is_lesson:
            return cls.COLORS if place.rules.open_hands else cls.HANDS
        others_were_here = place.is_hosting or (place.controls and place.state.stand_ins)
        return cls.ONLOOKERS if others_were_here else cls.OWN_SCREEN

    @property
    def is_shared(self) -> bool:
        """Whether the people at this screen have secrets from each other."""
        return self in (Privacy.COLORS, Privacy.HANDS)


def owed_a_look(place: Place) -> list[int]:
    """With open hands: the seats that have not moved, and so may not know their color yet."""
    if Privacy.of(place) is not Privacy.COLORS:
        return []
    view = place.view(None)
    return [seat for seat in place.seats if not view.has_moved(seat)]


def suggests_open_hands(place: Place) -> bool:
    """Whether three or four people here have just had their first game of hand-overs."""
    is_crowded = Privacy.of(place) is Privacy.HANDS and len(place.seats) > 2
    return is_crowded and place.state.roster.hand_over_games == 1
