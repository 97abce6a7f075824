"""What the app needs of a real terminal beyond Textual: signals, Ctrl+Z and a clean exit."""

import signal
import sys
from enum import Enum

from manogame.engine.problems import N_, Problem


class TerminalFault(Enum):
    NOT_UTF8 = N_("The terminal sent text that is not UTF-8. Set it to UTF-8, and carry on.")


if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver

    ENDING_SIGNALS: tuple[signal.Signals, ...] = ()

    class TerminalDriver(WindowsDriver):
        def write(self, data: str) -> None:
            """Here Textual turns on kitty's keyboard mode even when it is told not to."""
            if data != "\x1b[>1u":
                super().write(data)

    def stop_job() -> None:
        """Windows has no job control."""

else:
    import os
    import termios
    from contextlib import suppress
    from functools import partial

    from textual.drivers.linux_driver import LinuxDriver
    from textual.events import Callback

    ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)

    class TerminalDriver(LinuxDriver):
        def write(self, data: str) -> None:
            """Textual's writing thread would die at a hang-up, and leave the app waiting for it."""
            with suppress(OSError):
                print(data, end="", file=sys.__stderr__, flush=True)

        def run_input_thread(self) -> None:
            """Textual would end the app with a traceback, and no error that we could name."""
            try:
                super().run_input_thread()
            except OSError:
                pass  # the terminal has hung up
            except Exception as error:
                is_garbled = isinstance(error, UnicodeDecodeError)
                cause = Problem(TerminalFault.NOT_UTF8) if is_garbled else error
                self.send_message(Callback(partial(_raise, cause)))

        def stop_application_mode(self) -> None:
            self.write("\x1b[H\x1b[J")  # a terminal with no second screen would keep a hand
            super().stop_application_mode()

    def _raise(error: Exception) -> None:
        raise error

    def stop_job() -> None:
        """Stop the whole job as Ctrl+Z does, until `fg`. With no shell it returns at once.

        Textual's own way leaves a launcher such as `uv run` awake, and the shell waiting for it.
        """
        numbers = (*ENDING_SIGNALS, signal.SIGTSTP, signal.SIGCONT)
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in numbers}
        os.killpg(0, signal.SIGTSTP)
        with suppress(termios.error):
            termios.tcdrain(sys.stdin)  # after `bg`, this stops the job again
        for number, handler in handlers.items():
            signal.signal(number, handler)
