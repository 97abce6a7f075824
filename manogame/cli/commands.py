"""The program and its commands. They are built anew on each run, once the language is known."""

import gettext
import os
from functools import partial
from typing import Any

import click

from manogame.cli import hosting, options, play, replay, streams
from manogame.cli.arguments import CommandLine, without_escapes
from manogame.cli.opening import FrontEnds
from manogame.engine.problems import Problem
from manogame.evening.setup import Setup
from manogame.storage.settings import load_settings
from manogame.words.language import DOMAIN, LOCALE_FOLDER, N_, _, choose_language, ngettext, speak
from manogame.words.program import PROGRAM, command


def run(arguments: list[str]) -> None:
    """Run the command that the arguments name. An error may carry a note on what was meant."""
    arguments = without_escapes(arguments)
    settings, problem = load_settings()
    _speak_with_click(choose_language(_language_flag(arguments), settings.language))
    program = build(FrontEnds(settings, problem))
    line = CommandLine(program, arguments)
    line.check_options()
    try:
        with program.make_context(PROGRAM, list(line.arguments)) as context:
            program.invoke(context)
    except (click.UsageError, Problem) as error:
        if not _is_misspelled(error) and (meant := line.meant()):
            error.add_note(_("Perhaps you meant: {command}").format(command=command(*meant)))
        raise


def _is_misspelled(error: Exception) -> bool:
    """Whether click has a command to suggest. A capital or a period means no command."""
    if not isinstance(error, click.NoSuchCommand):
        return False
    word = error.command_name
    return bool(error.possibilities) and word.isalpha() and word.islower()


def build(front_ends: FrontEnds) -> click.Group:
    @click.pass_context
    def menu(context: click.Context) -> None:
        if context.invoked_subcommand:
            return
        if streams.can_draw():
            front_ends.draw(None)
        else:
            front_ends.open(Setup(()), plain=True)

    makers = play.commands, hosting.commands, replay.commands, _printing_commands
    version = options.answer("version", _version, help=_("Show the version."))
    return click.Group(
        PROGRAM,
        [each for make in makers for each in make(front_ends)],
        invoke_without_command=True,
        subcommand_metavar=options.optional(_("COMMAND")),
        options_metavar=options.optional(_("OPTIONS")),
        params=[options.language(), version, options.help_flag()],
        add_help_option=False,
        callback=menu,
        help=_(
            "The gnomes' board game of secret colors and foam balls, for 2 to 4 players. "
            "With no command, it opens the menu."
        ),
    )


def _printing_commands(front_ends: FrontEnds) -> list[click.Command]:
    """`simulate` and `rules`. Both need Rich, so their work is imported late."""
    about = [
        _("Play many computer games, and report on them."),
        _("The bots take turns in the seats. Ctrl+C reports the games so far."),
    ]
    levels = _("2 to 4 of easy, normal and hard. Default: hard,normal.")
    save = _("Save each game's record in this folder.")
    params = [
        options.option("bots", _("LEVELS"), default="hard,normal", help=levels),
        options.count("games", default="100", help=_("How many games to play. Default: 100.")),
        options.count("jobs", help=_("How many processes to use. Default: one for each core.")),
        options.option("save", _("FOLDER"), type=options.PATH, help=save),
        options.seed(),
        *options.rules(),
        options.as_json(),
    ]
    simulate, rules = partial(_simulate, front_ends), partial(_rules, front_ends)
    return [
        options.command("simulate", simulate, about, *params),
        options.command("rules", rules, [_("Print the rules.")], *options.rules()),
    ]


def _simulate(front_ends: FrontEnds, **values: Any) -> None:
    from manogame.cli.simulate import simulate

    simulate(front_ends, **values)


def _rules(front_ends: FrontEnds, **rules: Any) -> None:
    from manogame.cli.rules import print_rules

    front_ends.note_settings()
    print_rules(options.read_rules(rules), front_ends.settings)


def _version(context: click.Context) -> str:
    from importlib.metadata import version

    return f"{PROGRAM} {version(PROGRAM)}"


def _language_flag(arguments: list[str]) -> str | None:
    """The value of `--lang`, wherever it stands. Mistakes are left for the real parser."""
    scout = click.Command(None, params=[click.Option(["--lang"])], add_help_option=False)
    context = scout.make_context(
        None, list(arguments), resilient_parsing=True, ignore_unknown_options=True
    )
    return context.params.get("lang")


def _speak_with_click(language: str) -> None:
    """Set our language, and click's, which only the environment can steer."""
    speak(language)
    gettext.bindtextdomain(gettext.textdomain(DOMAIN), LOCALE_FOLDER)
    os.environ["LANGUAGE"] = language


def _said_by_click() -> None:
    """Never called: it puts into the catalog those of click's messages that our commands reach."""
    N_("Usage:")
    N_("Options")
    N_("Commands")
    N_("No such command {name!r}.")
    N_("No such option {name!r}.")
    N_("Option {name!r} does not take a value.")
    N_("Invalid value for {param_hint}: {message}")
    ngettext("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1)
    ngettext("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1)
    ngettext(
        "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 1
    )
    ngettext("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 1)
