#!/usr/bin/python3
"""pipes.py PROGRAM: a million piped rounds."""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def duel(home: Path, arguments: str, answer: str, rounds: int) -> None:
    """The input is held open at the end, so that the peak memory can be read."""
    began = time.monotonic()
    with subprocess.Popen(["sh", "-c", 'exec "$0" duel $1 >/dev/null', sys.argv[1], arguments],
                          stdin=subprocess.PIPE, env={"HOME": str(home)}) as process:
        assert process.stdin
        process.stdin.write(f"{answer}\n".encode() * rounds)
        process.stdin.flush()
        while "(finch-arcade) S" not in Path(f"/proc/{process.pid}/stat").read_text():
            time.sleep(0.001)
        peak = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0]
    print(f"{rounds} rounds, {arguments}: {time.monotonic() - began:.2f} s, {int(peak) / 1024:.1f} MB at the peak")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        duel(Path(folder), "--rules rps", "r", 10_000)
        for arguments, answer in (("--rules rps", "r"), ("--opponent learning", "r"),
                                  ("--rules fighters", "5 4 3"), ("--rules cards", "1")):
            duel(Path(folder), arguments, answer, 1_000_000)


if __name__ == "__main__":
    main()
