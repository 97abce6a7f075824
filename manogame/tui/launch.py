"""Running the app on the real terminal."""

import io
import sys
from pathlib import Path

from manogame.match.running import Match
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Settings
from manogame.tui.app import ManoApp, Opening
from manogame.tui.art.palette import shows_unicode
from manogame.words.problems import explain
from manogame.words.usage import default_settings


def run_app(
    opening: Opening,
    settings: Settings,
    settings_problem: FileProblem | None = None,
    save: Path | None = None,
) -> Match | None:
    """Returns the last match that was played. A crash is raised once the terminal is back."""
    unicode = shows_unicode(sys.stderr.encoding)
    if not unicode and isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="ascii", errors=sys.stderr.errors)
    notice = default_settings(explain(settings_problem)) if settings_problem else ""
    app = ManoApp(opening, settings, notice, save, unicode)
    app.run()
    if app.crash:
        raise app.crash
    if app.return_code:
        raise RuntimeError("the app stopped by itself")
    if app.match and app.match.save_problem:
        app.match.save()
    return app.match
