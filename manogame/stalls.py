"""Leaving on a signal although the output is stalled, as after Ctrl+S or on a frozen line."""

import os
import select
import signal
import sys
import threading
import time

_PATIENCE = 1.0  # seconds for which a stream may take nothing
_GLANCE, _GLANCES = 0.1, 100  # seconds between looks, and more looks than leaving ever takes


def drop_stalled_output(number: int) -> None:
    """From now on, throw away what stdout or stderr will not take.

    Call it from the handler of the signal `number`, which may be sent again to end a blocked write.
    """
    if sys.platform == "win32":
        return

    def watch() -> None:
        for _ in range(_GLANCES):
            time.sleep(_GLANCE)
            for stream in 1, 2:
                if not select.select([], [stream], [], _PATIENCE)[1]:
                    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
                    signal.pthread_kill(main, number)

    main = threading.get_ident()
    threading.Thread(target=watch, daemon=True).start()
