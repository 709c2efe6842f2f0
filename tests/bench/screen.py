#!/usr/bin/python3
"""screen.py PROGRAM [IDLE_SECONDS]: finch-arcade beside nudoku, on a pseudo-terminal. Unplug any Finch first."""

from __future__ import annotations

import os
import re
import sys
import time
from pathlib import Path
from statistics import median

from pseudo_terminal import Terminal

STARTS = 101
# Along and back each row of a 6x6 board, then up and down a column.
WALK = "lllllhhhhhj" * 5 + "lllllhhhhh" + "kkkkkjjjjjkkkkk"


def start_ms(commands: dict[str, list[str]]) -> None:
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(STARTS):  # In turns, so that all see the same machine.
        for name, command in commands.items():
            with Terminal(*command) as terminal:
                times[name].append((terminal.burst(0.06)[1] - terminal.began) * 1000)
    for name, taken in times.items():
        print(f"start to first screen, {name}: median {median(taken):.1f} ms, most {max(taken):.1f}")


def cursor_moves(program: str) -> None:
    with Terminal("nudoku") as nudoku, Terminal(program, "puzzle", "--seed", "7") as puzzle:
        terminals = {"nudoku": nudoku, "puzzle": puzzle}
        delays: dict[str, list[float]] = {name: [] for name in terminals}
        lengths: dict[str, list[int]] = {name: [] for name in terminals}
        for before_lap in ("", "", "lljj\rhhkk", ""):  # Two laps before the first pick, and two after.
            puzzle.press(before_lap)
            nudoku.idle(0.2)
            puzzle.idle(0.2)
            for key in WALK:
                for name, terminal in terminals.items():
                    pressed = terminal.press(key)
                    first, _, length = terminal.burst()
                    delays[name].append((first - pressed) * 1000)
                    lengths[name].append(length)
    for name in terminals:
        print(f"key to first byte, {name}: median {median(delays[name]):.2f} ms")
        print(f"bytes for a cursor move, {name}: median {median(lengths[name]):.0f}, most {max(lengths[name])}")


def keys_during_review(program: str) -> None:
    delays = []
    for seed in range(12):
        too_big = ["--size", "12x12", "--moves", "40", "--target", "1296", "--seed", str(seed)]
        with Terminal(program, "puzzle", *too_big) as puzzle:
            puzzle.see("Moves left")
            puzzle.press("\r" + "l\rh\r" * 20)
            puzzle.see("Checking your moves")
            for key, answer in [("?", "Help"), ("q", "Main menu")] * 6:
                puzzle.idle(0.05)
                pressed = puzzle.press(key)
                delays.append((puzzle.see(answer) - pressed) * 1000)
    print(f"key to its answer during a big review: median {median(delays):.1f} ms, most {max(delays):.1f}")


def total(field: str, files: list[Path]) -> int:
    return sum(int(number) for file in files for number in re.findall(field + r":\s+(\d+)", file.read_text()))


def at_rest(name: str, command: list[str], seconds: float) -> None:
    with Terminal(*command) as terminal:
        terminal.burst(1)
        process = Path(f"/proc/{terminal.process.pid}")
        threads = list(process.glob("task/*/status"))
        before = total("ctxt_switches", threads)
        time.sleep(seconds)
        print(f"resident memory, {name}: {total('VmRSS', [process / 'status']) / 1024:.1f} MB")
        print(f"wake-ups in {seconds:.0f} s idle, {name}: {total('ctxt_switches', threads) - before}")


def main() -> None:
    program = os.path.abspath(sys.argv[1])
    idle = float(sys.argv[2]) if len(sys.argv) > 2 else 65
    start_ms({"nudoku": ["nudoku"], "menu": [program], "puzzle": [program, "puzzle"]})
    cursor_moves(program)
    keys_during_review(program)
    at_rest("nudoku", ["nudoku"], idle)
    at_rest("menu", [program], idle)


if __name__ == "__main__":
    main()
