"""The lobby in lines of text, for the host and for a guest."""

from collections.abc import Sequence
from threading import Event

from manogame.engine.problems import Problem
from manogame.evening.controls import Controls
from manogame.evening.place import Place
from manogame.plain.console import Console
from manogame.storage.players import BOT_PREFIX, Player
from manogame.words.language import _
from manogame.words.pieces import listed
from manogame.words.problems import explain


def gather(place: Place, console: Console) -> Place:
    """Give the link, and return once the game has begun. Raises `Leaving`."""
    host = place.controls
    assert host is not None
    link, *others = host.links
    console.say(link, _("To join, open this link on a phone, or give it to manogame join."))
    if others:
        console.say(_("If it does not connect, try: {links}").format(links=" ".join(others)))
    if host.warning:
        console.say(host.warning)
    if console.has_keyboard and not place.has_begun:
        console.say(_words())
    changed, told = Event(), None
    place.listen(changed.set)
    while not _has_begun(place):
        answer_claims(place, console)
        if place.refusal:
            console.say(place.refusal)
        if place.players != told:
            console.say(_seated(told := place.players))
        if not console.has_keyboard:
            console.wait(changed)
        elif line := console.ask_until(_("Lobby:"), changed):
            _obey(line, host, console)
            continue
        changed.clear()
    return place


def answer_claims(place: Place, console: Console) -> None:
    for claim in place.claims:
        assert place.controls is not None
        console.drop_pending()
        question = _("Someone without the key asks for the seat of {name}. Allow it? (yes/no)")
        answer = console.ask(question.format(name=claim.name)).lower()
        place.controls.answer(claim, is_allowed=answer in ("yes", "y", "igen", "i"))


def await_start(place: Place, console: Console) -> Place:
    """Raises a `Problem` if the guest is turned away."""
    changed, said = Event(), ["", ""]
    place.listen(changed.set)
    while not _has_begun(place):
        if place.state.problem:
            raise place.state.problem
        news = [place.notice, _seated(place.players) + " " + _("Waiting for the game to start...")]
        console.say(*(line for line in news if line and line not in said))
        said = news
        console.wait(changed)
        changed.clear()
    return place


def _has_begun(place: Place) -> bool:
    place.refresh()
    if place.has_next_game:
        place.move_on()
    return place.has_begun


def _obey(line: str, host: Controls, console: Console) -> None:
    verb, _space, rest = line.partition(" ")
    try:
        match verb.lower():
            case "start":
                host.deal()
            case "add" if rest.lower().startswith(BOT_PREFIX):
                host.change(lambda it: it.adding_gnome(rest.lower().removeprefix(BOT_PREFIX)))
            case "add":
                host.change(lambda roster: roster.adding(Player(rest)))
            case "remove":
                host.change(lambda roster: roster.removing(rest))
            case "up":
                host.change(lambda roster: roster.moving(rest, -1))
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
