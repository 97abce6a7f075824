"""The lobby in lines of text, for the host and for a guest."""

from collections.abc import Sequence
from threading import Event

from manogame.engine.problems import Problem
from manogame.evening.place import Place
from manogame.net.guest.guest import Guest
from manogame.net.host.host import Host
from manogame.net.host.party import Party
from manogame.plain.console import Console
from manogame.storage.players import BOT_PREFIX, Player
from manogame.words.language import _
from manogame.words.pieces import listed
from manogame.words.problems import explain, quoted


def gather(host: Host, console: Console) -> Place:
    """Give the link, and return once the game has begun. Raises `Leaving`."""
    console.say(host.link, _("To join, open this link on a phone, or give it to manogame join."))
    if others := host.links[1:]:
        console.say(_("If it does not connect, try: {links}").format(links=" ".join(others)))
    if host.warning:
        console.say(host.warning)
    if console.has_keyboard and host.place is None:
        console.say(_words())
    changed, told = Event(), None
    host.listen(changed.set)
    while (place := host.place) is None:
        answer_requests(host, console)
        if (players := host.party.players) != told:
            console.say(_seated(players))
            told = players
        if not console.has_keyboard:
            console.wait(changed)
        elif line := console.ask_until(_("Lobby:"), changed):
            _obey(line, host.party, console)
        changed.clear()
    return place


def answer_requests(host: Host, console: Console) -> None:
    for name in host.requests:
        console.drop_pending()
        question = _("Someone without the key asks for the seat of {name}. Allow it? (yes/no)")
        answer = console.ask(question.format(name=name)).lower()
        host.answer(name, is_allowed=answer in ("yes", "y", "igen", "i"))


def await_start(guest: Guest, console: Console) -> Place:
    """Raises a `NetProblem` if the guest is turned away."""
    changed, said = Event(), ["", ""]
    guest.listen(changed.set)
    while guest.place is None:
        if guest.problem:
            raise guest.problem
        news = [guest.notice, _seated(guest.players) + " " + _("Waiting for the game to start...")]
        console.say(*(line for line in news if line and line not in said))
        said = news
        console.wait(changed)
        changed.clear()
    return guest.place


def _obey(line: str, party: Party, console: Console) -> None:
    verb, _space, rest = line.partition(" ")
    name = party.find(rest.strip())
    try:
        match verb.lower():
            case "start":
                party.start()
            case "add" if rest.lower().startswith(BOT_PREFIX):
                party.add_gnome(rest.lower().removeprefix(BOT_PREFIX))
            case "add":
                party.add(Player(rest))
            case "remove" | "up" if name is None:
                console.say(_('Nobody here is called "{name}".').format(name=quoted(rest)))
            case "remove" if name:
                party.remove(name)
            case "up" if name:
                party.move(name, -1)
            case _:
                console.say(_words())
    except Problem as problem:
        console.say(explain(problem))


def _words() -> str:
    return _(
        "Type start when everyone is here. Other words: add NAME, add bot:normal, "
        "remove NAME, up NAME, quit."
    )


def _seated(players: Sequence[Player]) -> str:
    if not players:
        return _("Nobody is at the table yet.")
    return _("At the table: {names}.").format(names=listed(player.name for player in players))
