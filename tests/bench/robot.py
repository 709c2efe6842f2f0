#!/usr/bin/python3
"""robot.py PROGRAM: how quickly the robot joins, lights and stops, through libusb and virtual-finch."""

from __future__ import annotations

import json
import os
import signal
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any, Callable

from pseudo_terminal import Terminal

VIRTUAL_FINCH = str(Path(__file__).resolve().parents[1] / "tools" / "virtual-finch")
RUNS = 10
SKIP = "\x1b[C"  # The right arrow skips a countdown, and plays no round.


class Duel(Terminal):
    """A duel on screen, and the robot's trace with its times on our own clock."""

    def __init__(self, *robot: str, seed: int = 1, redirect: str = "") -> None:
        program = ["sh", "-c", f'exec "$0" duel --finch auto --seed {seed} {redirect}', os.path.abspath(sys.argv[1])]
        super().__init__(VIRTUAL_FINCH, "--trace", "trace", "--control", "control", *robot, "--", *program)
        if not redirect:
            self.see("simulated" if "--unplugged" in robot else "USB")

    def trace(self) -> list[dict[str, Any]]:
        events = [json.loads(line) for line in Path(self.home, "trace").read_text().split("\n")[:-1]]
        zero = next(event["monotonic_s"] for event in events if event["event"] == "started")
        return [{**event, "at": zero + event["ms"] / 1000} for event in events]

    def when(self, name: str, after: float) -> float:
        for _ in range(2000):
            for event in self.trace():
                if event["event"] == name and event["at"] >= after:
                    return float(event["at"])
            self.read(0.005)
        raise TimeoutError(name)

    def happen(self, event: str) -> float:
        before = time.monotonic()
        Path(self.home, "control").write_text(event + "\n")
        return before

    def signal(self, number: int) -> float:
        pid = next(event["pid"] for event in self.trace() if event["event"] == "started")
        before = time.monotonic()
        os.kill(pid, number)
        return before


def report(what: str, seconds: list[float]) -> None:
    print(f"{what}: median {median(seconds) * 1000:.1f} ms, most {max(seconds) * 1000:.1f}", flush=True)


def joining() -> None:
    times = []
    with Duel("--unplugged") as duel:
        duel.press("r" + SKIP)
        for _ in range(20):
            plugged = duel.happen("plug")
            duel.see("●")
            times.append(duel.when("led", plugged) - plugged)
            duel.happen("unplug")
            duel.see("unplugged")
    report("plugged in to beak lit", times)


def lighting() -> None:
    times = []
    with Duel() as duel:
        for pause in range(30):  # Most of these land in the middle of the last round's show.
            duel.press("r")
            duel.idle(0.05 + pause * 0.01)
            revealed = duel.press(SKIP)  # Earlier than the reveal reaches the screen, so this errs against us.
            times.append(duel.when("led", revealed) - revealed)
    report("reveal to beak lit", times)


def stopping(way: str, leave: Callable[[Duel], float]) -> None:
    times = []
    for run in range(RUNS):
        with Duel(seed=run) as duel:
            duel.when("wheels", duel.press("r" + SKIP))
            duel.idle(run * 0.015)
            left = leave(duel)
            times.append(duel.when("stop", left) - left)
            if way == "Ctrl-Z":
                duel.when("released", left)
                duel.signal(signal.SIGKILL)
    report(f"{way} to wheels stopped", times)


def closing_the_pipe() -> None:
    times = []
    for run in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            os.mkfifo(f"{folder}/pipe")
            reader = os.open(f"{folder}/pipe", os.O_RDWR)
            with Duel(seed=run, redirect=f">{folder}/pipe") as duel:
                os.read(reader, 999)
                duel.when("wheels", duel.press("r\n"))
                closed = time.monotonic()
                os.close(reader)
                times.append(duel.when("stop", closed) - closed)
    report("closed pipe to wheels stopped", times)


def in_trouble(state: str, robot: list[str], event: str) -> None:
    keys, quits = [], []
    for run in range(RUNS):
        with Duel(*robot) as duel:
            duel.happen(event)
            duel.press("r" + SKIP)
            duel.idle(0.1 + run * 0.13)
            pressed = duel.press("?")
            keys.append(duel.see("Help") - pressed)
            left = duel.press("?qq")
            quits.append(duel.when("exited", left) - left)
    report(f"{state}: key to screen", keys)
    report(f"{state}: quit to exit", quits)


def drifting(state: str, *robot: str) -> None:
    drifts = []
    for run in range(RUNS):
        with Duel(*robot, seed=run) as duel:
            for _ in range(50):
                duel.press("r")
                duel.idle(1 / 30)
            duel.idle(3)
            orders = [event for event in duel.trace() if event["event"] == "wheels"]
            moves = [one["left"] * (two["at"] - one["at"]) for one, two in zip(orders, orders[1:])]
            drifts.append(abs(sum(moves)) / sum(map(abs, moves)))
    print(f"{state}: net travel over 50 fast rounds: median {median(drifts):.1%}, most {max(drifts):.1%}")


def main() -> None:
    joining()
    lighting()
    stopping("quit", lambda duel: duel.press("qq"))
    stopping("SIGINT", lambda duel: duel.signal(signal.SIGINT))
    stopping("SIGTERM", lambda duel: duel.signal(signal.SIGTERM))
    stopping("SIGHUP", lambda duel: duel.signal(signal.SIGHUP))
    stopping("Ctrl-Z", lambda duel: duel.signal(signal.SIGTSTP))
    closing_the_pipe()
    in_trouble("hung", [], "hang")
    in_trouble("stalled", ["--out-endpoint"], "stall")
    in_trouble("slow and noisy", ["--latency-ms", "40", "--noisy"], "tap")
    drifting("usual")
    drifting("slow", "--latency-ms", "40")


if __name__ == "__main__":
    main()
