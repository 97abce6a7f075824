"""Running the app on the real terminal."""

import gc
import io
import os
import sys
from contextlib import redirect_stderr
from pathlib import Path
from typing import TYPE_CHECKING

from manogame.evening.place import Place
from manogame.storage.code import looks_like_code
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Settings
from manogame.tui.art.palette import shows_unicode
from manogame.words.leaving import farewell, send_game
from manogame.words.problems import explain
from manogame.words.usage import default_settings

if TYPE_CHECKING:
    from manogame.tui.app import ManoApp, Opening


def run_app(
    opening: "Opening",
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
    notice = default_settings(explain(settings_problem)) if settings_problem else ""
    gc.disable()  # loading makes little garbage, and searching for it would slow the start
    from manogame.tui.app import ManoApp

    app = ManoApp(opening, settings, notice, save, unicode)
    app.call_after_refresh(_collect_only_new_garbage)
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


def _collect_only_new_garbage() -> None:
    """Searching all that the start has loaded would make an arrow key stutter now and then."""
    gc.freeze()
    gc.set_threshold(700, 4, 2)  # a full search is quick now, and frees old screens sooner
    gc.enable()


def _print_copied_code(app: "ManoApp") -> None:
    """Not every terminal can copy. The code of a game that has just ended is in the farewell."""
    just_ended = app.place.replay().code if app.place and app.place.is_over else None
    if looks_like_code(app.clipboard) and app.clipboard != just_ended:
        print(send_game(app.clipboard))
