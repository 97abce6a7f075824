"""A program on a pseudo-terminal, timed by the frames that it writes. Linux only.

Nothing here emulates a terminal, which would take longer than the things that are timed.
"""

import os
import select
import subprocess
import termios
import time
from itertools import cycle
from pathlib import Path

FRAME_END = b"\x1b[1;1H"  # Textual parks the cursor in the corner after each frame
PATIENCE = 60
SMALL, LARGE = (80, 24), (200, 50)


class Stopwatch:
    def __init__(self, command, env, size=SMALL):
        self._master, slave = os.openpty()
        columns, rows = size
        termios.tcsetwinsize(slave, (rows, columns))
        self._started = time.perf_counter()
        self._process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=env, start_new_session=True
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        os.close(self._master)

    def read(self, seconds):
        ready = select.select([self._master], [], [], seconds)[0]
        return os.read(self._master, 1 << 16) if ready else b""

    def until_frame(self, text=""):
        """The time at which the next frame with `text` in it has been written in full."""
        data = b""
        while not (text.encode() in data and data.endswith(FRAME_END)):
            if not (more := self.read(PATIENCE)):
                raise TimeoutError(f"no frame with {text!r}")
            data += more
        return time.perf_counter()

    def until_quiet(self, seconds):
        """The time of the last output before a silence this long, or None if there was none."""
        last = None
        while self.read(seconds):
            last = time.perf_counter()
        return last

    def seconds_to_start(self, text):
        return self.until_frame(text) - self._started

    def send(self, keys):
        os.write(self._master, keys.encode())

    def press_until(self, keys, text):
        """Press these keys by turns, as fast as a hand can. Returns the end of the output."""
        data, keys, due = b"", cycle(keys), 0
        while text.encode() not in data:
            if time.perf_counter() > due:
                self.send(next(keys))
                due = time.perf_counter() + 0.045
            data = data[-len(text) :] + self.read(0.005)
        return (data + self.read(0.05)).decode(errors="replace")

    def seconds_to_show(self, key, text):
        """From the key to the end of the first frame with `text` in it."""
        pressed = time.perf_counter()
        self.send(key)
        return self.until_frame(text) - pressed

    def seconds_to_repaint(self, key, rest):
        """From the key to the last byte that it brings, even if that takes several frames."""
        pressed = time.perf_counter()
        self.send(key)
        first = self.until_frame()
        return (self.until_quiet(rest) or first) - pressed

    def megabytes(self, field):
        """`VmHWM` is the peak of resident memory, and `VmRSS` its present size."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) / 1024

    def cpu_seconds(self):
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def wait(self, seconds):
        """The bytes written, and the CPU time used, while no key is pressed for this long."""
        written, used, end = 0, self.cpu_seconds(), time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            written += len(self.read(left))
        return written, self.cpu_seconds() - used
