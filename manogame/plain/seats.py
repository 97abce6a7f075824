"""Who plays each seat: the news of that, and the commands that change it."""

from manogame.evening.client import Claim, Client
from manogame.evening.people import Status, find
from manogame.plain.console import NO, YES, Console, as_word
from manogame.storage.players import read_name
from manogame.words.language import N_, _
from manogame.words.rulebook import listed

_STAND_IN, _ABSENT = N_("A gnome plays on for {name}."), N_("{name} is not connected.")
_ADVICE = N_(
    "You can wait, type gnome {number} to let a gnome play on, or take {number} to play here."
)


class Joining(Exception):
    """A watcher wants to join as a player, under the name that is its `str`."""


class Seats:
    """Tells of stand-ins, absences, latecomers and claims, and obeys the commands about them."""

    def __init__(self, client: Client, console: Console) -> None:
        self._client, self._console = client, console
        self._own_seats, self._names, self._was_connected = client.own_seats, client.names, True
        self._told: dict[int, str] = {}  # for each seat, the sentence that says who plays it
        self._claim: Claim | None = None  # the one that has been put to the host
        self._was_withdrawn = False  # the line being typed may answer someone who has gone

    def tell_changes(self) -> None:
        """Say which seats have changed hands or names."""
        client, console = self._client, self._console
        if not client.is_playing:
            return
        if client.evening and client.own_seats != self._own_seats and not client.rules.face_up:
            console.shows_secret = console.has_keyboard  # even someone alone now has onlookers
            console.cover()
        for index, (old, name) in enumerate(zip(self._names, client.names, strict=True)):
            if old != name:
                console.update("rename", _("{old} is now called {new}.").format(old=old, new=name))
            news = self._who_plays(index)
            is_expected = index not in self._told and news not in (_STAND_IN, _ABSENT)
            if news != self._told.get(index) and not is_expected:
                console.say(_(news).format(name=name))
                if news == _ABSENT and client.evening and console.has_keyboard:
                    console.say(_(_ADVICE).format(number=index + 1))
            self._told[index] = news
        self._own_seats, self._names = client.own_seats, client.names

    def _who_plays(self, index: int) -> str:
        seat = self._client.seats[index]
        if seat.has_stand_in or seat.is_absent:
            return _STAND_IN if seat.has_stand_in else _ABSENT
        is_here = self._client.evening and index in self._client.own_seats
        if seat.is_taken_over and not is_here:
            return N_("The host's keyboard plays for {name}.")
        return N_("{name} now plays at this keyboard.") if is_here else N_("{name} is back.")

    def tell_standing(self) -> None:
        """Tell of the connection, of who waits for a seat, and of claims."""
        client, console = self._client, self._console
        if client.is_connected and not self._was_connected:
            console.say(_("You are connected again."))
        self._was_connected = client.is_connected
        console.update("notice", client.notice)
        if client.is_playing:
            waiting = listed(it.name for it in client.people if client.status(it) is Status.WAITING)
            line = _("Waiting for a seat: {names}.").format(names=waiting)
            console.update("queue", waiting and line)
        if not client.evening:
            console.update("guest", self._why_not_playing())
        self._put_claim()

    def _why_not_playing(self) -> str | None:
        """For a guest who is not playing: the reason, and what to type."""
        client, me = self._client, self._client.me
        if me is None:
            advice = _("You are watching. To ask for a seat, type name and then your name.")
            return advice if self._console.has_keyboard else None
        seat = next((it for it in client.seats if it.person is me and client.is_playing), None)
        if seat and seat.has_stand_in:
            return _("A gnome is playing for you. To play again, type sit.")
        if seat and seat.is_taken_over:
            return _("Your seat is played at the host's keyboard. To take it back, type sit.")
        if not me.wants_to_play:
            return _("You are sitting out. To play again, type sit.")
        if client.status(me) is Status.SEATED:
            return None
        if me.name in client.next:
            return _("You are watching this game, and will play in the next.")
        return _("The table is full. You will get a seat when it is your turn.")

    def _put_claim(self) -> None:
        """Ask the host about the oldest claim. It is no prompt, so the game goes on meanwhile."""
        host, console = self._client.host, self._console
        earlier, self._claim = self._claim, next(iter(host.claims if host else ()), None)
        if earlier and self._claim is not earlier:
            self._was_withdrawn = True
            gone = _("Whoever asked for the seat of {name} has left.")
            console.say(gone.format(name=earlier.person.name))
        if console.is_new("claim", self._claim) and self._claim:
            asks = _("A new device asks for the seat of {name}, who is connected.")
            if self._claim.person.is_away:
                asks = _("A new device asks for the seat of {name}, who is not connected.")
            console.say(asks.format(name=self._claim.person.name), _("Allow it? Type yes or no."))

    async def obey(self, verb: str, rest: str) -> bool:
        """Carry out a command about seats. False if it is none. Raises a `Problem` or `Joining`."""
        client, console = self._client, self._console
        is_in_doubt, self._was_withdrawn = self._was_withdrawn, False
        if verb in (*YES, *NO) and client.host and not rest:
            await self._answer_claim(verb in YES, is_in_doubt)
        elif verb in ("gnome", "take"):
            self._give_seat(verb, rest)
        elif verb not in ("sit", "leave", "name") or client.evening:
            return False
        elif verb == "name" and not client.me:
            raise Joining(read_name(rest))
        elif verb == "name":
            await console.wait_for_host(client.rename(rest))
        else:
            console.forget("guest")
            if client.me:
                await console.wait_for_host(client.sit() if verb == "sit" else client.leave())
        return True

    async def _answer_claim(self, is_allowed: bool, is_in_doubt: bool) -> None:
        host, console = self._client.host, self._console
        if self._claim is None or host is None:
            console.say(_("Nobody is asking for a seat now."))
        elif is_in_doubt:
            console.say(_("That may have been meant for whoever left, so once more:"))
            console.forget("claim")
        else:
            host.answer(self._claim, is_allowed)
            self._claim = None
            console.say(_("Allowed.") if is_allowed else _("Not allowed."))
            if host.claims:  # a word typed twice must not answer the next claim
                await console.drop_pending()

    def _give_seat(self, verb: str, whose: str) -> None:
        """Give the seat with this number or name to a gnome, or `take` it to this keyboard."""
        client, evening = self._client, self._client.evening
        people = {
            str(index + 1): seat.person
            for index, seat in enumerate(client.seats)
            if not (seat.bot if verb == "gnome" else seat.person.bot or index in client.own_seats)
        }
        if not (people and evening and client.is_playing):
            self._console.refuse(_("No seat can change hands here now."))
        elif person := people.get(as_word(whose)) or find(list(people.values()), whose):
            (evening.leave if verb == "gnome" else evening.take_to_keyboard)(person.name)
        else:
            choices = listed(f"{verb} {number} ({it.name})" for number, it in people.items())
            which = _("Whose seat? Type one of these: {choices}.")
            self._console.refuse(which.format(choices=choices))
