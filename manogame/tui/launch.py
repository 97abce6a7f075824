"""Running the app on the real terminal."""

import gc
import io
import os
import sys
from contextlib import redirect_stderr
from pathlib import Path

from manogame.evening.place import Place
from manogame.storage.code import looks_like_code
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Settings
from manogame.tui.app import ManoApp, Opening
from manogame.tui.art.palette import shows_unicode
from manogame.words.leaving import farewell, send_game
from manogame.words.problems import default_settings


def run_app(
    opening: Opening,
    settings: Settings,
    settings_problem: FileProblem | None = None,
    save: Path | None = None,
) -> Place | None:
    """Returns the last place that was played. A crash is raised once the terminal is back."""
    unicode = shows_unicode(sys.stderr.encoding)
    if not unicode and isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="ascii", errors=sys.stderr.errors)
    for name in "COLUMNS", "LINES":  # Textual believes them, and they do not follow the window
        os.environ.pop(name, None)
    notice = default_settings(settings_problem) if settings_problem else ""
    app = ManoApp(opening, settings, notice, save, unicode)
    app.call_after_refresh(gc.freeze)  # searching all that was loaded would make keys stutter
    # Textual's report of a crash shows local variables, and so the seed. The picture is not
    # caught by this: it goes to `sys.__stderr__`.
    with redirect_stderr(io.StringIO()):
        app.run()
    app.leave()
    if app.crash or app.return_code:
        if app.place:
            print(farewell(app.place))
        raise app.crash or RuntimeError("the app stopped by itself")
    _print_copied_code(app)
    return app.place


def _print_copied_code(app: ManoApp) -> None:
    """Not every terminal can copy. The code of a game that has just ended is in the farewell."""
    just_ended = app.place and app.place.code
    if looks_like_code(app.clipboard) and app.clipboard != just_ended:
        print(send_game(app.clipboard))
