#!/usr/bin/python3
"""history.py PROGRAM: the screens with a history of 100,000 games, and a school's million."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pseudo_terminal import Terminal


def write_history(folder: Path, player: str, boards: range) -> None:
    """Each game has the two lines that the program writes: one as it begins, and one as it ends."""
    folder.mkdir(parents=True)
    with (folder / "history.jsonl").open("w") as history:
        for number, board in enumerate(boards):
            begins = {"v": 2, "time": 1_798_000_000 + number, "game": "puzzle", "kind": "6x6, 9 moves",
                      "began": "2026-12-23", "difficulty": "medium", "label": f"medium, seed {board}", "try": "1",
                      "player": player, "attempt": os.urandom(8).hex(), "id": str(10**18 + board)}
            ends = begins | {"v": 1, "under": 1, "score": 3, "ending": "3 under"}
            history.writelines(json.dumps(line, separators=(",", ":")) + "\n" for line in (begins, ends))


def screens(program: str) -> None:
    with tempfile.TemporaryDirectory() as data:
        write_history(Path(data) / "finch-arcade", "", range(100_000))
        os.sync()  # Or the program's first fsync would wait for all 45 MB, which a real history has on disk.
        with Terminal("env", f"XDG_DATA_HOME={data}", program, "--finch", "sim") as arcade:
            print(f"100,000 games, start: {(arcade.see('Scores') - arcade.began) * 1000:.0f} ms")
            for what, keys, answer in [("the duel's chooser", "d", "Bramble"), ("back", "q", "Scores"),
                                       ("the puzzle's chooser", "p", "Custom"), ("the levels", "1", "Level 1"),
                                       ("a level", "\r", "Target"), ("its last move", "\rj\r", "Try again")]:
                arcade.idle(1)
                pressed = arcade.press(keys)
                print(f"100,000 games, {what}: {(arcade.see(answer) - pressed) * 1000:.0f} ms")


def school(program: str, all_play_the_same: bool) -> None:
    with tempfile.TemporaryDirectory() as data:
        for pupil in range(100):
            first = 0 if all_play_the_same else pupil * 10_000
            write_history(Path(data) / "finch-arcade" / "players" / str(pupil), f"Pupil {pupil}",
                          range(first, first + 10_000))
        for form in ("--no-json", "--json", "--csv"):
            began = time.monotonic()
            process = subprocess.Popen([program, "stats", "--players", form], stdout=subprocess.DEVNULL,
                                       env={"HOME": data, "XDG_DATA_HOME": data})
            _, status, usage = os.wait4(process.pid, 0)
            assert status == 0
            print(f"a million games on {'10,000 shared' if all_play_the_same else 'different'} boards, "
                  f"stats --players {form}: {time.monotonic() - began:.1f} s, "
                  f"{usage.ru_maxrss / 1024:.0f} MB at the peak")


def main() -> None:
    program = os.path.abspath(sys.argv[1])
    screens(program)
    school(program, False)
    school(program, True)


if __name__ == "__main__":
    main()
