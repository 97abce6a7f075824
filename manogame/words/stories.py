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
    QUESTION = auto()  # a face-up game has time for a fairy-tale question


REMARKS = {
    Topic.ONE_LEFT: (
        N_("Only one {color} ball is left. Hold on tight, little one!"),
        N_("One {color} ball, all alone. I can hardly look!"),
        N_("Just one {color} ball now. My beard is trembling!"),
        N_("Hush! The last {color} ball is trying to hide."),
        N_("The last {color} ball is holding its breath."),
        N_("One {color} ball left. I am biting my hat!"),
        N_("Be brave, last {color} ball!"),
        N_("The last {color} ball wonders where its friends went."),
        N_("Only one {color} ball! My knees are knocking."),
        N_("The last {color} ball is pretending to be a pebble."),
        N_("One {color} ball to go. Who is getting nervous?"),
        N_("Tiptoe, everyone! One {color} ball is still awake."),
        N_("The last {color} ball wishes that it had wings."),
        N_("A single {color} ball! Tell me when I can look."),
    ),
    Topic.MISSED: (
        N_("I think somebody moved the holes!"),
        N_("That ball was just homesick."),
        N_("It was the wind. I felt it in my beard."),
        N_("Oops! Did I sneeze?"),
        N_("That ball only wanted a little walk."),
        N_("A mole must have bumped the table."),
        N_("That ball has frog legs, I am sure of it."),
    ),
    Topic.SWAPS: (
        N_("Two swaps in a row! Did a troll shuffle these cards?"),
        N_("Another swap! The balls are enjoying the rest."),
        N_("So many swaps! Is this a market?"),
        N_("These cards must be asleep. Wake up, cards!"),
        N_("Swap, swap! I have time for a cup of tea."),
    ),
    Topic.AGAIN: (
        N_("Another {color} one, {name}! Those balls have no luck today."),
        N_("The {color} balls keep rolling your way, {name}!"),
        N_("Three {color} balls in a row, {name}! They can have a party down there."),
        N_("Are you collecting {color} balls, {name}?"),
        N_("The {color} balls shiver when it is your turn, {name}!"),
        N_("Is it {color} soup for dinner, {name}?"),
        N_("Plop, plop, plop! All {color}, {name}!"),
        N_("What did the {color} balls do to you, {name}?"),
    ),
    Topic.NOBODYS: (
        N_("All that pushing, and {color} was nobody's! It fooled me too."),
        N_("So {color} was nobody's. Those balls only came to play!"),
        N_("Nobody had {color}! Those balls are giggling down there."),
        N_("No more {color}, and nobody is out. Phew!"),
        N_("The {color} balls were only guests here."),
        N_("Nobody was {color}? Then I will keep those balls!"),
        N_("Goodbye, {color}! Nobody has to cry this time."),
        N_("What a wild goose chase: {color} was nobody's!"),
        N_("The {color} balls kept their secret: they had no owner."),
        N_("I had bet a mushroom on {color}, and it was nobody's!"),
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
SENTENCES = {**REMARKS, Topic.QUESTION: QUESTIONS}
