"""What the gnome says in the lesson, by the index of the next move in its script."""

from manogame.engine.board import hole_name
from manogame.engine.moves import Aim, Move, Play, Push
from manogame.engine.view import View
from manogame.words.language import N_, _
from manogame.words.rulebook import color_name, kind_name

RIDDLE = 13  # the last move, which the learner has to work out
_REMARKS = {
    0: N_("We each have a secret color. Whoever loses all their balls is out."),
    2: N_("The numbers beside our names count the balls that each of us has pushed."),
    4: N_("I never push my own color, if I can help it."),
    6: N_("I could play neither card, so I swapped them both."),
    8: N_("Oops, that was a red one!"),
    RIDDLE: N_("So far I have pushed green, yellow and red..."),
}
_INSTRUCTIONS = {
    0: N_("You are red. Press Enter to push the green ball at b4 down its hole."),
    2: N_("Press 2 for your other card. Push the yellow ball at e1: it touches green at a corner."),
    4: N_("Red and blue lie side by side. Go to the blue ball at b1 with the arrows, and push it."),
    6: N_("The blue ball at a5 has no neighbor, so push it."),
    8: N_("The Bounce card throws a ball to another hole. Lift your red ball at a1."),
    9: N_("Aim at c2, and press Enter to throw."),
    10: N_("You have three tries, so aim at c2 again."),
    11: N_("Now push its green neighbor at d2."),
    RIDDLE: N_("The Joker pushes any ball. With the arrows, find the color that I never pushed!"),
}


def learner_name() -> str:
    return _("Apprentice")


def closing_words() -> str:
    return _("I never pushed blue, so I was blue. Now you can play for real!")


def words_before(step: int, gnome: str) -> tuple[str, str]:
    """The gnome's remark, which may be empty, and his instruction for the learner's move."""
    remark = _(_REMARKS[step]) if step in _REMARKS else ""
    return remark and f"{gnome}: {remark}", _(_INSTRUCTIONS[step])


def guess_words() -> str:
    return _("Before a color's last ball goes, you may guess whose it is. If it is mine, press 1!")


def correction(step: int, wanted: Move, chosen: Move, view: View) -> str:
    """A kind word on why `chosen` is not the move to make."""
    color = view.would_push(chosen)
    if color and color == view.color:
        return _("Careful, that ball is yours! Try another.")
    if color and step == RIDDLE and color != view.would_push(wanted):
        return _("I pushed {color} myself, so it is not mine. Try again!").format(
            color=color_name(color)
        )
    if isinstance(wanted, Play) and getattr(chosen, "card", None) != wanted.card:
        return _("Good idea, but let us try this card now: {card}.").format(
            card=kind_name(wanted.card.kind)
        )
    assert isinstance(wanted, Play | Aim | Push)
    return _("That would work too, but this time try {hole}.").format(hole=hole_name(wanted.hole))
