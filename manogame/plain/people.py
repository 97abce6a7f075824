"""Who comes and goes: the news of it, and the words that change who holds a seat."""

from manogame.evening.place import Place
from manogame.evening.roster import Status
from manogame.evening.state import Claim
from manogame.plain.console import NO, YES, Console
from manogame.showing.privacy import Privacy
from manogame.storage.players import normalized_name, read_name
from manogame.words.language import _
from manogame.words.pieces import listed


class Renaming(Exception):
    """A guest wants to join again, under the name that is its `str`."""


class People:
    """Tells of stand-ins, absences, latecomers and claims, and obeys the words about them."""

    def __init__(self, place: Place, console: Console) -> None:
        self._place, self._console = place, console
        self._absent: frozenset[int] = frozenset()
        self._stand_ins: frozenset[int] = frozenset()
        self._claim: Claim | None = None  # the one that has been put to the host
        self._was_withdrawn = False  # the line being typed may answer someone who has gone

    def catch_up(self) -> None:
        place = self._place
        if place.is_playing:
            self._tell_seats()
        if not place.controls:
            self._console.update("guest", self._own_standing())
        self._put_claim()

    def _tell_seats(self) -> None:
        place, console = self._place, self._console
        absent, stand_ins = place.absent, place.state.stand_ins
        back = (self._absent | self._stand_ins) - absent - stand_ins
        back -= set(place.seats if place.controls else ())  # the keyboard has taken those
        for seat, name in enumerate(place.names):
            if seat in stand_ins - self._stand_ins:
                console.say(_("A gnome plays on for {name}.").format(name=name))
            elif seat in back and not place.players[seat].bot:
                console.say(_("{name} is back.").format(name=name))
        if lost := sorted(absent - self._absent):
            console.say(_not_connected([place.names[seat] for seat in lost]))
            if place.controls and console.has_keyboard:
                advice = _(
                    "You can wait, type gnome {number} to let a gnome play on, "
                    "or take {number} to play here."
                )
                console.say(advice.format(number=lost[0] + 1))
        self._absent, self._stand_ins = absent, stand_ins
        waiting = listed(it.name for it in place.state.people if it.status is Status.WAITING)
        console.update("queue", waiting and _("Waiting for a seat: {names}.").format(names=waiting))

    def _own_standing(self) -> str | None:
        """For a guest who is not playing: why, and what to type."""
        place, state = self._place, self._place.state
        if state.next is None or not (state.me or self._console.has_keyboard):
            return None
        if state.me is None:
            return _("You are watching. To ask for a seat, type name and then your name.")
        if state.me in state.next:
            is_late = place.is_playing and not place.seats
            return _("You are watching this game, and will play in the next.") if is_late else None
        if state.own_status is Status.WAITING:
            return _("The table is full. You will get a seat when one is free.")
        if state.has_stand_in:
            return _("A gnome is playing for you. To play again, type sit.")
        return _("You are sitting out. To play again, type sit.")

    def _put_claim(self) -> None:
        """The question is no prompt, so the game and every other word go on."""
        earlier, claim = self._claim, next(iter(self._place.claims), None)
        if earlier and (claim is None or claim.number != earlier.number):
            self._was_withdrawn = True
            gone = _("Whoever asked for the seat of {name} has left.")
            self._console.say(gone.format(name=earlier.name))
        self._claim = claim
        if self._console.is_new("claim", claim) and claim:
            asks = _("A new device asks for the seat of {name}, who is not connected.")
            if claim.is_connected:
                asks = _("A new device asks for the seat of {name}, who is connected.")
            self._console.say(asks.format(name=claim.name), _("Allow it? Type yes or no."))

    # Words

    def obey(self, verb: str, rest: str) -> bool:
        """Hear any line. False if it is not about people. Raises a `Problem` or `Renaming`."""
        place = self._place
        is_in_doubt, self._was_withdrawn = self._was_withdrawn, False
        if verb in (*YES, *NO) and place.is_hosting and not rest:
            self._answer(verb in YES, is_in_doubt)
        elif verb in ("gnome", "take"):
            self._give_seat(verb, rest)
        elif verb in ("sit", "leave", "name") and not place.controls:
            self._ask_host(verb, rest)
        else:
            return False
        return True

    def _answer(self, is_allowed: bool, is_in_doubt: bool) -> None:
        place, console = self._place, self._console
        if self._claim is None or not place.controls:
            console.say(_("Nobody is asking for a seat now."))
        elif is_in_doubt:
            console.say(_("That may have been meant for whoever left, so once more:"))
            console.forget("claim")
        else:
            place.controls.answer(self._claim, is_allowed)
            self._claim = None
            console.say(_("Allowed.") if is_allowed else _("Not allowed."))
            if place.claims:  # a word typed twice must not answer the next asker
                console.drop_pending()

    def _give_seat(self, verb: str, whose: str) -> None:
        place, console, to_gnome = self._place, self._console, verb == "gnome"
        seat = self._choose_seat(verb, whose)
        if seat is None or not place.controls:
            return
        has_secrets = console.has_keyboard and Privacy.of(place) is not Privacy.NONE
        if has_secrets and (seat in place.seats or not to_gnome):
            console.uncover()  # a lone person was told theirs openly, and another may sit down
            console.cover()
        place.controls.give_seat(seat, to_gnome)
        console.await_answer()
        if not to_gnome:
            console.say(_("{name} now plays at this keyboard.").format(name=place.names[seat]))

    def _choose_seat(self, verb: str, whose: str) -> int | None:
        """The seat with this number, or else this name. With no such seat, say which there are."""
        place = self._place
        seats = set(place.people)
        if verb == "take":
            seats = (seats | place.state.stand_ins) - set(place.seats)
        if not (seats and place.controls and place.is_playing):
            self._console.refuse(_("No seat can change hands here now."))
            return None
        by_name = {normalized_name(place.names[seat]): seat for seat in seats}
        by_number = {str(seat + 1): seat for seat in seats}
        chosen = (by_name | by_number).get(normalized_name(whose))
        if chosen is None:
            choices = listed(f"{verb} {seat + 1} ({place.names[seat]})" for seat in sorted(seats))
            self._console.refuse(
                _("Whose seat? Type one of these: {choices}.").format(choices=choices)
            )
        return chosen

    def _ask_host(self, verb: str, name: str) -> None:
        place, console = self._place, self._console
        if place.state.next is None:
            console.refuse(_("The host's version of manogame is too old for that."))
        elif verb == "name" and place.state.was_dealt:
            console.refuse(_("A name can be changed only before your first game."))
        elif verb == "name":
            raise Renaming(read_name(name))
        else:
            if place.state.me:
                (place.owner.sit if verb == "sit" else place.owner.leave)()
                console.await_answer()
            console.forget("guest")


def _not_connected(names: list[str]) -> str:
    """Many at once have lost nothing: the host has only just resumed."""
    if len(names) > 1:
        return _("Not connected: {names}.").format(names=listed(names))
    return _("{name} has lost the connection.").format(name=names[0])
