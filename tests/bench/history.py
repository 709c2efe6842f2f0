#!/usr/bin/python3
"""history.py PROGRAM: reports on a school's games, and play with a long history behind it."""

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
    subprocess.run(["mkdir", "-p", folder], check=True)
    (folder / "name").write_text(player)
    with (folder / "history.jsonl").open("w") as history:
        for number, board in enumerate(boards):
            begins = {"v": 3, "attempt": os.urandom(8).hex(), "revision": 1, "time": 1_798_000_000 + number,
                      "game": "puzzle", "player": player, "board": str(10**18 + board), "rows": 6, "columns": 6,
                      "moves": 9, "target": 180, "seed": board, "difficulty": "medium"}
            ends = begins | {"revision": 2, "outcome": "under", "short_by": 3}
            history.writelines(json.dumps(line, separators=(",", ":")) + "\n" for line in (begins, ends))


def measure(what: str, command: list[str], data: str, answers: str = "") -> None:
    with tempfile.TemporaryFile("w+") as typed:
        typed.write(answers)
        typed.seek(0)
        began = time.monotonic()
        process = subprocess.Popen(command, stdin=typed, stdout=subprocess.DEVNULL, cwd=data,
                                   env={"HOME": data, "XDG_DATA_HOME": data})
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    print(f"{what}: {time.monotonic() - began:.2f} s, {usage.ru_maxrss / 1024:.0f} MB at the peak")


def school(program: str, players: int, all_play_the_same: bool) -> None:
    with tempfile.TemporaryDirectory() as data:
        for pupil in range(players):
            first = 0 if all_play_the_same else pupil * 1000
            write_history(Path(data) / "class" / str(pupil), f"Pupil {pupil}", range(first, first + 1000))
        for form in ("--no-json", "--json", "--csv", "--xlsx=marks.xlsx"):
            measure(f"{players} players, 1,000 {'shared' if all_play_the_same else 'different'} boards each, {form}",
                    [program, "stats", "--players", "--from", "class", form], data)


def clones(program: str) -> None:
    """Each machine has the 1,000 games of the image that it was cloned from. Half have one more."""
    for machines in 100, 400:
        with tempfile.TemporaryDirectory() as data:
            write_history(Path(data) / "image", "", range(1000))
            image = (Path(data) / "image" / "history.jsonl").read_text()
            for machine in range(machines):
                folder = Path(data) / "class" / f"pc{machine}"
                write_history(folder, "", range(machine % 2))
                (folder / "history.jsonl").write_text(image + (folder / "history.jsonl").read_text())
            measure(f"{machines} clones of 1,000 games", [program, "stats", "--players", "--from", "class"], data)


def unfinished(program: str) -> None:
    for count in 250, 1000:
        with tempfile.TemporaryDirectory() as data:
            measure(f"leaving {count} puzzles unfinished", [program, "puzzle", "--history", "--size=3x3", "--seed=1"],
                    data, "a1 b1\nnew\n" * count)


def deep_folders(program: str) -> None:
    for depth in 100, 400:
        with tempfile.TemporaryDirectory() as data:
            write_history(Path(data, *["d"] * depth), "Deep", range(1))
            measure(f"a history {depth} folders down", [program, "stats", "--players", "--from", "."], data)


def screens(program: str) -> None:
    with tempfile.TemporaryDirectory() as data:
        write_history(Path(data) / "finch-arcade", "", range(10_000))
        os.sync()  # Or the program's first fsync would wait for all of it, which a real history has on disk.
        with Terminal("env", f"XDG_DATA_HOME={data}", program, "--finch", "sim") as arcade:
            print(f"10,000 games, start: {(arcade.see('Scores') - arcade.began) * 1000:.0f} ms")
            for what, keys, answer in [("the duel's chooser", "d", "Bramble"), ("back", "q", "Scores"),
                                       ("the puzzle's chooser", "p", "Custom"), ("the levels", "1", "Level 1"),
                                       ("a level", "\r", "Target"), ("its last move", "\rj\r", "Review")]:
                arcade.idle(1)
                pressed = arcade.press(keys)
                print(f"10,000 games, {what}: {(arcade.see(answer) - pressed) * 1000:.0f} ms")


def main() -> None:
    program = os.path.abspath(sys.argv[1])
    unfinished(program)
    deep_folders(program)
    clones(program)
    screens(program)
    for players in 100, 1000:
        school(program, players, False)
        school(program, players, True)


if __name__ == "__main__":
    main()
