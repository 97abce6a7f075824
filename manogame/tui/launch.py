"""Running the app on the real terminal."""

import asyncio
import io
import os
import signal
import sys
from contextlib import redirect_stderr

from manogame.evening.client import Client
from manogame.review.replay import Replay
from manogame.storage.code import encode_code, looks_like_code
from manogame.storage.disk import FileProblem
from manogame.storage.settings import Settings
from manogame.tui.app import ManoApp
from manogame.tui.art.palette import shows_unicode
from manogame.tui.screens.page import AppState
from manogame.tui.terminal import ENDING_SIGNALS, TerminalDriver
from manogame.words.leaving import farewell, send_game
from manogame.words.problems import default_settings


async def run_app(
    start: Client | Replay | None, settings: Settings, settings_problem: FileProblem | None = None
) -> Client | None:
    """Run the app until it is left. Returns the client of the last game, closed.

    A crash is raised once the game is saved and the terminal is back.
    """
    unicode = shows_unicode(sys.stderr.encoding)
    if not unicode and isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="ascii", errors=sys.stderr.errors)
    for name in "COLUMNS", "LINES":  # Textual believes them, and they do not follow the window
        os.environ.pop(name, None)
    # GNU screen passes COLORTERM on, but garbles true color.
    if "STY" in os.environ and os.environ.pop("COLORTERM", ""):
        os.environ["TERM"] = "screen-256color"
    notice = default_settings(settings_problem) if settings_problem else ""
    app = ManoApp(start, AppState(settings, notice, unicode), TerminalDriver)
    _handle_signals(app)
    # Textual's report of a crash shows local variables, and so the seed. The picture is not
    # caught by this: it goes to `sys.__stderr__`.
    with redirect_stderr(io.StringIO()):
        await app.run_async()
    await app.close_client()
    client = app.app_state.client
    if app.crash or app.return_code:
        if client:
            print(farewell(client))
        raise app.crash or RuntimeError("the app stopped by itself")
    # Not every terminal can copy. The code of a game that has just ended is in the farewell.
    just_ended = client and client.record and encode_code(client.record)
    if looks_like_code(app.clipboard) and app.clipboard != just_ended:
        print(send_game(app.clipboard))
    return client


def _handle_signals(app: ManoApp) -> None:
    def exit_if_hung_up() -> None:
        """A launcher may keep SIGHUP to itself, and Textual would read the dead terminal on."""
        if sys.__stdin__ and sys.__stdin__.isatty():
            loop.call_later(1, exit_if_hung_up)
        else:
            app.exit()

    def take_over() -> None:
        if sys.platform != "win32":
            loop.add_signal_handler(signal.SIGTSTP, app.call_later, app.action_suspend_process)
            signal.signal(signal.SIGCONT, signal.SIG_DFL)
            exit_if_hung_up()

    loop = asyncio.get_running_loop()
    for number in ENDING_SIGNALS:
        loop.add_signal_handler(number, app.exit)
    app.call_later(take_over)  # Textual sets handlers of its own as it starts
