"""What is said when a game ends, or is left."""

import shlex
from collections.abc import Sequence

from manogame.engine.events import Step
from manogame.engine.rules import Rules
from manogame.match.recap import Recap
from manogame.match.running import Match
from manogame.match.setup import Setup
from manogame.storage.players import BOT_PREFIX
from manogame.words.language import _, ngettext
from manogame.words.pieces import listed
from manogame.words.problems import explain
from manogame.words.program import PROGRAM, command
from manogame.words.rulebook import switch_flag, switches_on


def deal_command(setup: Setup) -> str:
    """The command line that deals this game again."""
    players = [BOT_PREFIX + player.bot if player.bot else player.name for player in setup.players]
    options = ["--seed", str(setup.seed)]
    if setup.rules.size != Rules().size:
        options += ["--size", str(setup.rules.size)]
    options += map(switch_flag, switches_on(setup.rules))
    if setup.colors:
        options += ["--colors", setup.colors]
    looks_like_option = any(player.startswith("-") for player in players)
    arguments = [*options, "--", *players] if looks_like_option else [*players, *options]
    return shlex.join([PROGRAM, "play", *arguments])


def tell_recap(recap: Recap, names: Sequence[str]) -> list[str]:
    """Who put whom out, and who pushed their own color."""
    lines = [
        (
            _("Turn {turn}: {name} pushed their own last ball.")
            if out.pusher == out.seat
            else _("Turn {turn}: {pusher} put {name} out.")
        ).format(turn=out.turn, pusher=names[out.pusher], name=names[out.seat])
        for out in recap.knockouts
    ]
    own = [
        _own_pushes(recap.chosen[seat], recap.forced[seat], name)
        for seat, name in enumerate(names)
        if recap.chosen[seat] or recap.forced[seat]
    ]
    return lines + (own or [_("Nobody pushed a ball of their own.")])


def _own_pushes(chosen: int, forced: int, name: str) -> str:
    if chosen and forced:
        message = _("{name} pushed own balls: {chosen} by choice, {forced} forced.")
    elif chosen:
        message = ngettext(
            "{name} chose to push {chosen} ball of their own.",
            "{name} chose to push {chosen} balls of their own.",
            chosen,
        )
    else:
        message = ngettext(
            "{name} was forced to push {forced} ball of their own.",
            "{name} was forced to push {forced} balls of their own.",
            forced,
        )
    return message.format(name=name, chosen=chosen, forced=forced)


def tell_score(match: Match) -> str:
    wins = (f"{name} {count}" for name, count in zip(match.names, match.score, strict=True))
    return _("Score: {score}").format(score=listed(wins))


def kind_words(step: Step, match: Match, names: Sequence[str]) -> str | None:
    """For a person whom this step put out first, while the game goes on."""
    seat, view = step.loser, match.public_view()
    is_first = sum(map(view.is_out, range(len(names)))) == 1
    if seat is None or seat not in match.humans or not is_first or match.is_over:
        return None
    return _("Well played, {name}! Come and watch with me.").format(name=names[seat])


def deal_again(setup: Setup) -> str:
    return _("The same deal again: {command}").format(command=deal_command(setup))


def save_warning(match: Match) -> str | None:
    """What the table should know about its saved game, if anything."""
    if match.save_problem:
        return _("Not saved! {cause}").format(cause=explain(match.save_problem.cause))
    if match.forked:
        return _("The file changed elsewhere, so this game is now saved as a copy.")
    return None


def farewell(match: Match) -> str:
    """One line for whoever leaves: how to carry on."""
    if match.save_problem:
        return _("The latest moves are not saved. {cause}").format(
            cause=explain(match.save_problem)
        )
    if match.path is None:
        return no_game_farewell()
    path = str(match.path)
    if match.is_over:
        return _("To watch the game again: {command}").format(command=command("replay", path))
    return _("The game is saved. To carry on: {command}").format(command=command("resume", path))


def no_game_farewell() -> str:
    return _("Goodbye! To play again: {command}").format(command=command())


def no_take_back(match: Match) -> str:
    """Why a move cannot be taken back."""
    if match.allows_take_back:
        return _("There is no move to take back.")
    return _("A secret game has no take-back: it would give away a card and a color.")


def nothing_saved(finished: bool) -> str:
    if finished:
        return _("There is no finished game to replay. To watch one: {command}").format(
            command=command("replay", "--seed", "42")
        )
    return _("There is no unfinished game to resume. To start one: {command}").format(
        command=command("play")
    )
