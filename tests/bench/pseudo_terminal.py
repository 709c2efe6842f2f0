"""A program on a pseudo-terminal of 80x24, in a scratch home folder, for the benchmarks to time."""

from __future__ import annotations

import fcntl
import os
import select
import struct
import subprocess
import tempfile
import termios
import time
from typing import TypeVar

Self = TypeVar("Self")


class Terminal:
    def __init__(self, *command: str) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.home = self.folder.name
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        environment = {"PATH": os.environ["PATH"] + ":/usr/games", "HOME": self.home,
                       "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        self.began = time.monotonic()
        self.process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave,
                                        cwd=self.home, env=environment, start_new_session=True)
        os.close(slave)

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()
        os.close(self.master)
        self.folder.cleanup()

    def press(self, keys: str) -> float:
        """Returns when."""
        when = time.monotonic()
        os.write(self.master, keys.encode())
        return when

    def read(self, patience: float) -> bytes:
        try:
            return os.read(self.master, 65536) if select.select([self.master], [], [], patience)[0] else b""
        except OSError:  # The program has gone.
            return b""

    def burst(self, quiet: float = 0.02) -> tuple[float, float, int]:
        """When the next output began and ended, and its length. It ends with `quiet` seconds of none."""
        length = len(self.read(10))
        first = last = time.monotonic()
        while more := self.read(quiet):
            last, length = time.monotonic(), length + len(more)
        return first, last, length

    def see(self, *texts: str) -> float:
        """Returns when any of the texts was written."""
        output = b""
        while not any(text.encode() in output for text in texts):
            more = self.read(10)
            if not more:
                raise TimeoutError(f"never saw {texts} in {output!r}")
            output += more
        return time.monotonic()

    def idle(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)
