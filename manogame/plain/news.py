"""Tells the news of the people: who plays each seat, who asks for one, and who plays next."""

from manogame.engine.board import COLOR_BY_LETTER
from manogame.engine.rules import Rules
from manogame.evening.client import Claim, Client
from manogame.evening.people import Status
from manogame.plain.console import NO, YES, Console
from manogame.showing.privacy import suggests_open_hands
from manogame.words.evening import champion_line, score_line, who_is_missing
from manogame.words.language import N_, _
from manogame.words.rulebook import color_name, listed, rules_in_brief

_STAND_IN, _ABSENT = N_("A gnome plays on for {name}."), N_("{name} is not connected.")
_ADVICE = N_(
    "You can wait, type gnome {number} to let a gnome play on, or take {number} to play here."
)


class News:
    """Says what has changed about the people since it was last asked."""

    def __init__(self, client: Client, console: Console) -> None:
        self._client, self._console = client, console
        self._own_seats, self._names, self._was_connected = client.own_seats, client.names, True
        self._told_rules = client.rules if client.game_number else Rules()
        self._told: dict[int, str] = {}  # for each seat, the sentence that says who plays it
        self._claim: Claim | None = None  # the one that the host has been asked about
        self._was_withdrawn = False  # the line being typed may answer someone who has gone

    @property
    def rules(self) -> Rules:
        """The rules of the game that is being played, or else of the next."""
        return self._client.evening.next_rules if self._client.evening else self._client.rules

    def tell_next_game(self) -> None:
        """In the lobby or between games: tell the score, the rules, and who will play."""
        client, update = self._client, self._console.update
        if client.is_over:
            update("result", score_line(client), "" if client.finale else champion_line(client))
            if suggests_open_hands(client):
                update("tip", _("With open hands nobody has to look away: type rule open-hands."))
        elif client.evening:
            update("how", _("Type start when everyone is here. For the other words, type help."))
        else:
            update("how", _("Waiting for the game to start. You can type help or quit."))
        if self.rules != self._told_rules:
            self._told_rules, brief = self.rules, rules_in_brief(self.rules) or _("the usual")
            self._console.say(_("Rules: {rules}.").format(rules=brief))
        names = list(client.next)
        for seat, letter in enumerate((client.evening and client.evening.next_colors) or ""):
            names[seat] += f" ({color_name(COLOR_BY_LETTER[letter])})"
        line = _("Next game: {names}.") if client.is_over else _("At the table: {names}.")
        line = line.format(names=listed(names)) if names else _("Nobody is at the table yet.")
        update("table", line)
        update("missing", who_is_missing(client))

    def tell_seat_changes(self) -> None:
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
                is_awaited = news == _ABSENT and not client.view(None).is_out(index)
                if is_awaited and client.evening and console.has_keyboard:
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

    def tell_status(self) -> None:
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
        self._ask_about_claim()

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

    def _ask_about_claim(self) -> None:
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

    async def answer_claim(self, line: str) -> bool:
        """Take a host's yes or no as the answer to a claim. False for any other line."""
        host, console = self._client.host, self._console
        is_in_doubt, self._was_withdrawn = self._was_withdrawn, False
        if host is None or line not in (*YES, *NO):
            return False
        if self._claim is None:
            console.say(_("Nobody is asking for a seat now."))
        elif is_in_doubt:
            console.say(_("That may have been meant for whoever left, so once more:"))
            console.forget("claim")
        else:
            host.answer(self._claim, line in YES)
            self._claim = None
            console.say(_("Allowed.") if line in YES else _("Not allowed."))
            if host.claims:  # a word typed twice must not answer the next claim
                await console.drop_pending()
        return True
