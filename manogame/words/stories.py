"""What the gnome says to the table: his remarks on the game, and his story questions."""

from enum import Enum, auto

from manogame.words.language import N_


class Topic(Enum):
    """What the gnome may remark on. He teases the luck, and never a person."""

    ONE_LEFT = auto()  # a color's last ball but one was pushed
    MISSED = auto()  # a third throw missed
    SWAPS = auto()  # two turns in a row were swaps
    AGAIN = auto()  # one player's last three pushes were of one color
    NOBODYS = auto()  # a color that is gone was nobody's


REMARKS = {
    Topic.ONE_LEFT: (
        N_("Only one {color} ball is left. Hold on tight, little one!"),
        N_("One {color} ball, all alone. I can hardly look!"),
        N_("Just one {color} ball now. My beard is trembling!"),
        N_("Hush! The last {color} ball is trying to hide."),
    ),
    Topic.MISSED: (
        N_("I think somebody moved the holes!"),
        N_("That ball was just homesick."),
        N_("It was the wind. I felt it in my beard."),
    ),
    Topic.SWAPS: (
        N_("Two swaps in a row! Did a troll shuffle these cards?"),
        N_("Another swap! The balls are enjoying the rest."),
    ),
    Topic.AGAIN: (
        N_("Another {color} one, {name}! Those balls have no luck today."),
        N_("The {color} balls keep rolling your way, {name}!"),
        N_("Three {color} balls in a row, {name}! They can have a party down there."),
    ),
    Topic.NOBODYS: (
        N_("All that pushing, and {color} was nobody's! It fooled me too."),
        N_("So {color} was nobody's. Those balls only came to play!"),
    ),
}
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
