"""What is said of the people of an evening: who plays for whom, the score and the champion."""

from manogame.evening.client import Client
from manogame.evening.people import WINS_TO_CROWN, Status
from manogame.words.language import _
from manogame.words.narration import wins
from manogame.words.rulebook import listed


def seat_names(client: Client) -> tuple[str, ...]:
    """Each seat's name, marked where a gnome plays for its person."""
    return tuple(
        _("{name} (gnome)").format(name=name) if seat.has_stand_in else name
        for seat, name in zip(client.seats, client.names, strict=True)
    )


def winner_line(client: Client) -> str:
    winner = client.view(None).winner
    assert winner is not None
    if client.seats[winner].has_stand_in:
        return _("The gnome wins for {name}!").format(name=client.names[winner])
    return wins(client.names[winner])


def score(client: Client) -> list[tuple[str, int]]:
    """The name and wins of everyone in the game, and then of anyone else who has a win."""
    seated = [seat.person for seat in client.seats if seat.person in client.people]
    others = [person for person in client.people if person.wins and person not in seated]
    return [(person.name, person.wins) for person in seated + others]


def score_line(client: Client) -> str:
    return _("Score: {score}").format(score=listed(f"{name} {won}" for name, won in score(client)))


def champion_line(client: Client) -> str:
    """Who has just been crowned, or else who could be after one more win. It may be empty."""
    if client.finale and client.is_over:
        return _("{name} is the champion of the evening!").format(name=client.finale.champion)
    playing = client.next if client.is_over else client.names
    close = [it.name for it in client.people if it.wins == WINS_TO_CROWN - 1 and it.name in playing]
    if not close:
        return ""
    return _("One win away from champion of the evening: {names}.").format(names=listed(close))


def who_is_missing(client: Client) -> str:
    """Who waits for a seat, who has no connection, and who sits out. It may be empty."""
    people, status = client.people, client.status
    groups = {
        _("Waiting for a seat: {names}."): [it for it in people if status(it) is Status.WAITING],
        _("Not connected: {names}."): [it for it in people if it.is_away and it.wants_to_play],
        _("Sitting out: {names}."): [it for it in people if not it.wants_to_play],
    }
    return " ".join(
        line.format(names=listed(person.name for person in group))
        for line, group in groups.items()
        if group
    )
