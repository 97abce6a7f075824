"""What plain mode asks and answers. The words that a player types are the same in any language."""

from collections.abc import Iterable, Mapping

from manogame.engine.moves import Move
from manogame.storage.players import Player
from manogame.words.aloud import players
from manogame.words.language import N_, _
from manogame.words.pieces import listed
from manogame.words.problems import quoted

WORDS = {
    "board": N_("say the board"),
    "hand": N_("say my cards"),
    "color": N_("say my color"),
    "moves": N_("list my moves"),
    "pushes": N_("say who has pushed which colors"),
    "log": N_("say every turn so far"),
    "hint": N_("suggest a move"),
    "undo": N_("take back my last turn"),
    "gnome": N_("hand a seat to a gnome"),
    "help": N_("say this again"),
    "quit": N_("leave, with the game saved"),
}


def who_plays(usual: Iterable[Player]) -> list[str]:
    return [
        _("Who is playing? Type one name at a time, the youngest first."),
        _("For a gnome, type bot:easy, bot:normal or bot:hard. To leave, type quit."),
        _("Enter alone starts with: {players}.").format(players=players(usual)),
    ]


def name_prompt(seat: int, is_enough: bool) -> str:
    message = _("Player {number}, or Enter to start:") if is_enough else _("Player {number}:")
    return message.format(number=seat + 1)


def how_to_get_help() -> str:
    return _("To move, type a number from the list. You can also type board, help or quit.")


def how_to_see_hands() -> str:
    return _("For everyone's cards, type hand.")


def help_lines() -> list[str]:
    return [
        _("To move, type a number from the list, or the move itself, such as:"),
        "  either:RG c3, joker c3, bounce c3, aim d4, push d3, stay, swap",
        _("You can also type:"),
        *(f"  {word}: {_(meaning)}" for word, meaning in WORDS.items()),
    ]


def stays_in_scrollback() -> str:
    return _("This screen cannot be cleared, so cards stay in the scrollback. No peeking!")


def turn(number: int, name: str) -> str:
    return _("Turn {number}: {name}.").format(number=number, name=name)


def gnome_asks(question: str) -> str:
    offer = _("{question} (x: no more)").format(question=question)
    return _("The gnome asks: {question}").format(question=offer)


def no_more_stories() -> str:
    return _("The gnome will ask no more questions.")


def hand_over(name: str, letter: str) -> str:
    message = _("Pass to {name}. Type {letter} when only you can see:")
    return message.format(name=name, letter=letter)


def look_away(name: str, letter: str) -> str:
    message = _("Everyone else, look away! {name}, type {letter} when only you can see:")
    return message.format(name=name, letter=letter)


def hide_again() -> str:
    return _("Press Enter to hide it:")


def last_ball(waits: bool) -> str:
    if waits:
        return _("Everyone, look! A last ball is about to drop. Press Enter:")
    return _("Everyone, look! A last ball is about to drop.")


def move_is_on_its_way() -> str:
    return _("Your move is on its way to the host.")


def waiting_for(name: str) -> str:
    return _("Waiting for {name}.").format(name=name)


def not_your_turn(may_skip: bool) -> str:
    if may_skip:
        return _("Only gnomes are left. To skip to the end, type skip.")
    return _("It is someone else's turn. You can type board, help or quit.")


def has_gone(name: str) -> str:
    return _("{name} has lost the connection.").format(name=name)


def is_back(name: str) -> str:
    return _("{name} is back.").format(name=name)


def how_to_fill_seat(number: int) -> str:
    return _(
        "You can wait, type gnome {number} to let a gnome play on, or take {number} to play here."
    ).format(number=number)


def which_seat(verb: str, names: Mapping[int, str]) -> str:
    if not names:
        return _("No seat can change hands here now.")
    choices = listed(f"{verb} {seat + 1} ({name})" for seat, name in names.items())
    return _("Whose seat? Type one of these: {choices}.").format(choices=choices)


def gnome_plays_for(name: str) -> str:
    return _("A gnome plays on for {name}.").format(name=name)


def keyboard_plays_for(name: str) -> str:
    return _("{name} now plays at this keyboard.").format(name=name)


def offer_rematch() -> str:
    return _("Type rematch to play again, review, reset to clear the score, or quit:")


def await_rematch() -> str:
    return _("Wait for the host to start a rematch, type review to look back, or quit:")


def move_prompt(name: str) -> str:
    return _("{name}, your move:").format(name=name)


def not_awaited(answers: Iterable[str]) -> str:
    return _("That does not work here. Type {answers}, or help.").format(answers=listed(answers))


def watch_or_skip() -> str:
    return _("Only gnomes are left. Type 1 to watch the rest, or 2 to skip to the end:")


def only_on_your_turn() -> str:
    return _("That is secret, so it works only on your own turn.")


def same_list(tries: int) -> str:
    return _("Tries left: {count}. Choose from the same list.").format(count=tries)


def no_such_number(count: int) -> str:
    return _("The moves are numbered from 1 to {count}. To list them, type moves.").format(
        count=count
    )


def which_move(numbered: Mapping[str, Move]) -> str:
    moves = listed(f"{number}) {move}" for number, move in numbered.items())
    return _("Both cards can play there. Type a number: {moves}.").format(moves=moves)


def hint(number: int, move: Move, reason: str) -> str:
    return _("Hint: {number}) {move}. {reason}").format(number=number, move=move, reason=reason)


def taken_back() -> str:
    return _("The turn is taken back.")


def wrong_line(number: int, line: str, reason: str) -> str:
    return _('Line {number}, "{text}": {reason}').format(
        number=number, text=quoted(line), reason=reason
    )


def unfinished(is_open: bool) -> str:
    if is_open:
        return _("The game is not over yet.")
    return _("The game is not over yet, so its secrets are hidden. To see them, add --reveal.")
