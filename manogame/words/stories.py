"""Story talk: the gnome's questions for the table."""

from manogame.engine.chance import shuffled
from manogame.engine.view import View
from manogame.words.language import N_, _

_FIRST, _EVERY = 3, 5  # turns; no number of seats divides five, so the questions go round

QUESTIONS = (
    N_("Who is your favorite fairy-tale character?"),
    N_("What special powers do fairy-tale folk have?"),
    N_("Can dwarves fly, as fairies do?"),
    N_("What does a gnome eat for breakfast?"),
    N_("Where do the balls go when they drop under the board?"),
    N_("What would you do with three wishes?"),
    N_("What do I keep under my hat?"),
    N_("Would you rather ride a dragon or a giant snail?"),
    N_("What would your house in a mushroom look like?"),
    N_("Which animal would you most like to talk to?"),
    N_("What do dragons dream about?"),
    N_("Where would you fly on a magic carpet?"),
    N_("What would you do if you were invisible for a day?"),
    N_("How does a giant play hide-and-seek?"),
    N_("What is the best birthday present for a fairy?"),
    N_("What would your own magic word be?"),
    N_("What grows in a gnome's garden?"),
    N_("What is at the end of the rainbow?"),
    N_("How would you cheer up a grumpy witch?"),
    N_("Where would you sleep if you were as small as a pea?"),
    N_("What do gnome children learn at school?"),
    N_("Which fairy tale would you like to step into?"),
    N_("What does the moon do all day?"),
    N_("What would you name a baby unicorn?"),
    N_("Who lives at the top of the tree that touches the sky?"),
    N_("What would your first law be as king or queen?"),
)


def story_question(view: View) -> str | None:
    """The question for this turn, if it has one. None repeats, even after resuming.

    The opening board sets the order, because everyone has seen it. The seed would leak.
    """
    asked, wait = divmod(view.turn - _FIRST, _EVERY)
    if wait or asked >= len(QUESTIONS) or view.bounce or view.winner is not None:
        return None
    opening = next(iter(view.history)).board
    if view.board.occupied.bit_count() * 2 <= opening.occupied.bit_count():
        return None  # by now the game itself is the story
    return _(shuffled(QUESTIONS, "stories", "".join(opening.rows()))[asked])
