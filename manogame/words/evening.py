"""What is said of the people of an evening: stand-ins, the score and the champion."""

from manogame.evening.place import Place
from manogame.evening.roster import WINS_TO_CROWN, Status
from manogame.words.language import _
from manogame.words.narration import wins
from manogame.words.pieces import listed


def seat_names(place: Place) -> tuple[str, ...]:
    """Each seat's name, marked where a gnome plays for its person."""
    return tuple(
        _("{name} (gnome)").format(name=name) if seat in place.state.stand_ins else name
        for seat, name in enumerate(place.names)
    )


def winner_line(place: Place) -> str:
    winner = place.view(None).winner
    assert winner is not None
    if winner in place.state.stand_ins:
        return _("The gnome wins for {name}!").format(name=place.names[winner])
    return wins(place.names[winner])


def champion_line(place: Place) -> str:
    """Who has just been crowned, or else who could be after the next game. It may be empty."""
    state, winner = place.state, place.view(None).winner
    if state.champion:
        is_crowned = winner is not None and place.score[winner] == WINS_TO_CROWN
        if is_crowned and winner is not None and place.names[winner] == state.champion:
            return _("{name} is the champion of the evening!").format(name=state.champion)
        return ""
    playing = (state.next or ()) if place.is_over else place.names
    close = [it.name for it in state.people if it.wins == WINS_TO_CROWN - 1 and it.name in playing]
    if not close:
        return ""
    return _("One win away from champion of the evening: {names}.").format(names=listed(close))


def who_is_missing(place: Place) -> str:
    """Who waits for a seat, who has no connection, and who sits out. It may be empty."""
    people = place.state.people
    groups = {
        _("Waiting for a seat: {names}."): [it for it in people if it.status is Status.WAITING],
        _("Not connected: {names}."): [
            it for it in people if it.is_away and it.status is not Status.RESTING
        ],
        _("Sitting out: {names}."): [it for it in people if it.status is Status.RESTING],
    }
    return " ".join(
        line.format(names=listed(person.name for person in group))
        for line, group in groups.items()
        if group
    )
