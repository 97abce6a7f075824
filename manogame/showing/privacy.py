"""Who may see a screen, and so when its secrets must be covered."""

from enum import Enum, auto

from manogame.evening.client import Client


class Privacy(Enum):
    """How the secrets of the people at one screen are kept."""

    NONE = auto()  # the game is face up, or nobody here has a seat
    OWN_SCREEN = auto()  # one person, whose color and cards are always on show
    ONLOOKERS = auto()  # one person among others, covered until they ask
    COLORS = auto()  # several people with open hands: only a look at a color is private
    HANDS = auto()  # several people, who hand over at every turn

    @classmethod
    def of(cls, client: Client, steps: int | None = None) -> "Privacy":
        """The privacy now, or after so many steps. Whoever is out no longer counts."""
        if client.rules.face_up or not client.own_seats or not client.game_number:
            return cls.NONE
        view = client.view(None, steps)
        if sum(not view.is_out(seat) for seat in client.own_seats) > 1:
            return cls.COLORS if client.rules.open_hands else cls.HANDS
        may_come_back = client.evening and any(seat.has_stand_in for seat in client.seats)
        return cls.ONLOOKERS if client.host or may_come_back else cls.OWN_SCREEN

    @property
    def is_shared(self) -> bool:
        """Whether the people at this screen have secrets from each other."""
        return self in (Privacy.COLORS, Privacy.HANDS)


def has_onlookers(client: Client) -> bool:
    """Whether someone who must not know the mover's secrets may be looking at this screen."""
    return client.is_playing and Privacy.of(client) not in (Privacy.NONE, Privacy.OWN_SCREEN)


def owed_a_look(client: Client) -> list[int]:
    """With open hands: the seats that have not moved, and so may not know their color yet."""
    if Privacy.of(client) is not Privacy.COLORS:
        return []
    view = client.view(None)
    return [seat for seat in client.own_seats if not view.has_moved(seat)]


def suggests_open_hands(client: Client) -> bool:
    """Whether three or four people here have just had the evening's first game of hand-overs."""
    is_crowded = Privacy.of(client, 0) is Privacy.HANDS and len(client.own_seats) > 2
    return is_crowded and len(client.games) == 1
