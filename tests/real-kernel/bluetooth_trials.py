"""The Finch 2.0's trials, against the real bluetoothd. The program runs as a user with no groups."""
import json
import os
import signal
import subprocess
import time
from pathlib import Path
from typing import Any

from checks import expect, give_verdict, note, run_trials, trial
from guest import Game, must, run, start, within

NAME = "FN1A2B3"
DUEL = f"finch-arcade duel --finch {NAME} --seed 7"
helpers: list[subprocess.Popen[str]] = []


class Finch2:
    def __init__(self, name: str = NAME) -> None:
        self.trace = Path(f"/run/{name}.jsonl")
        self.trace.write_text("")
        self.process = start(f"exec python3 -S /trial/finch2_radio.py {name} {self.trace}")
        helpers.append(self.process)
        if not self.comes_to_see("on"):
            raise RuntimeError("the robot did not start")

    def saw(self, event: str) -> list[dict[str, Any]]:
        lines = self.trace.read_text().split("\n")[:-1]
        return [entry for entry in map(json.loads, lines) if entry["event"] == event]

    def comes_to_see(self, event: str, times: int = 1) -> bool:
        return within(15, lambda: len(self.saw(event)) >= times)

    def expect_let_go(self, how: str) -> None:
        is_free = within(5, lambda: len(self.saw("disconnected")) == len(self.saw("connected")))
        last = self.saw("disconnected")[-1:]
        expect(is_free and not last[0]["lit"] and not last[0]["moving"] and not self.saw("fault"),
               f"{how}, it is stopped, dark and disconnected, with no fault", self.trace.read_text()[-900:])

    def is_straight(self) -> bool:
        return bool(abs(self.saw("disconnected")[-1]["degrees"]) < 10)


def stop_everything() -> None:
    while helpers:
        process = helpers.pop()
        process.kill()
        process.communicate()
    must("systemctl stop bluetooth; systemctl reset-failed; rm -rf /var/lib/bluetooth/*")


def reset() -> None:
    stop_everything()
    must("modprobe hci_vhci")
    helpers.append(start("exec btvirt -L -l1 -s"))
    within(5, lambda: os.listdir("/sys/class/bluetooth"))
    must("systemctl start bluetooth")
    if not within(10, lambda: "Powered: yes" in run("bluetoothctl show")[1]):
        raise RuntimeError("the adapter did not come on")


def timed(command: str, user: str = "pupil") -> tuple[int, str, float]:
    began = time.monotonic()
    return *run(command, user), time.monotonic() - began


def expect_cure(trouble: str, cure: str, user: str = "pupil") -> str:
    status, output, seconds = timed(DUEL, user)
    expect(status == 3 and cure in output and seconds < 12, f"{trouble}: its cure comes in {seconds:.2f} s", output)
    return output


def expect_round(claim: str) -> None:
    status, output, seconds = timed(f"echo r | {DUEL} --narrate")
    expect(status == 0 and "little shake" in output, f"{claim}, in {seconds:.1f} s", output)


def expect_status(game: Game, text: str, claim: str) -> None:
    began = time.monotonic()
    while text not in game.status() and time.monotonic() < began + 15:
        time.sleep(0.2)  # Each look at the screen is slow to emulate.
    expect(text in game.status(), f"{claim}, after {time.monotonic() - began:.1f} s", game.status())


def join_game() -> Game:
    game = Game(f"duel --finch {NAME}", "pupil")
    expect_status(game, f"● Finch {NAME}", "it joins a game on screen")
    return game


@trial
def plays() -> None:
    robot = Finch2()
    status, output, _ = timed(f"finch-arcade robot check --finch {NAME}")
    expect(status == 0 and "battery full" in output, "robot check passes", output)
    expect_round("a game that starts straight after it plays a round")
    robot.expect_let_go("afterwards")
    expect_round("so does one that starts later")
    expect(run(f"printf 'r\\np\\ns\\n%.0s' 1 2 3 4 | {DUEL}", "pupil")[0] == 0, "and one of twelve rounds")
    robot.expect_let_go("afterwards")
    expect(robot.is_straight(), "it faces as it began", robot.saw("disconnected"))


@trial
def signals() -> None:
    robot = Finch2()
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        with join_game() as game:
            moves = len(robot.saw("wheels"))
            game.press("r")
            robot.comes_to_see("wheels", moves + 1)
            began = time.monotonic()
            os.kill(game.pid, number)
            expect(within(0.5, game.ended), f"{number.name} ends it in {time.monotonic() - began:.2f} s")
            robot.expect_let_go("then")


@trial
def killed() -> None:
    robot = Finch2()
    with join_game() as game:
        game.press("r")
        robot.comes_to_see("wheels")
        os.kill(game.pid, signal.SIGKILL)
    time.sleep(10)
    expect(not robot.saw("disconnected"), "10 s after kill -9, BlueZ still has the link")
    expect(NAME in run("finch-arcade robot find", "other")[1], "robot find lists it")
    expect_round("the next run takes it up")
    expect(not robot.saw("disconnected")[0]["moving"], "its wheels had stopped by themselves")
    robot.expect_let_go("afterwards")


@trial
def vanishes() -> None:
    robot = Finch2()
    with join_game() as game:
        game.press("r")
        robot.comes_to_see("wheels")
        robot.process.send_signal(signal.SIGUSR1)
        expect_status(game, "○ simulated", "the simulated Finch takes over")
        time.sleep(20)
        expect_status(game, "out of range", "the status line says why")
        robot.process.send_signal(signal.SIGUSR2)
        expect_status(game, f"● Finch {NAME}", "it rejoins")
        for seconds in 1, 2, 3, 5:
            robot.process.send_signal(signal.SIGUSR1)
            time.sleep(seconds)
            robot.process.send_signal(signal.SIGUSR2)
            time.sleep(1)
            expect_status(game, f"● Finch {NAME}", f"and so it does from {seconds} s away")
        time.sleep(2)
    robot.expect_let_go("afterwards")
    expect(robot.is_straight(), "it has made good the swing that was cut short", robot.saw("disconnected"))

    # Its advert stays up for a moment. A program that hears it rightly says "is not answering".
    silences = len(robot.saw("silent"))
    robot.process.send_signal(signal.SIGUSR1)
    robot.comes_to_see("silent", silences + 1)
    expect_cure("a robot that BlueZ remembers is away", "was not found")
    expect(run("finch-arcade robot find", "pupil")[0] == 3, "robot find does not list it")
    run(f"timeout -s KILL 3 {DUEL}", "pupil")
    connections = len(robot.saw("connected"))
    robot.process.send_signal(signal.SIGUSR2)
    time.sleep(10)
    expect(len(robot.saw("connected")) == connections, "a run killed while it searched leaves no connection pending")


@trial
def daemon() -> None:
    robot = Finch2()
    with join_game() as game:
        for stop in "systemctl stop bluetooth", "systemctl kill -s KILL bluetooth":
            must(stop)
            expect_status(game, "○ simulated", f"after `{stop}`, the simulated Finch takes over")
            must("systemctl start bluetooth")
            expect_status(game, f"● Finch {NAME}", "it rejoins")
    robot.expect_let_go("afterwards")
    must("systemctl kill -s STOP bluetooth")
    expect_cure("a daemon that hangs", "does not answer")
    must("systemctl kill -s CONT bluetooth; systemctl stop bluetooth")
    output = expect_cure("no daemon", "service is not running")
    expect("adapter" not in output, "the adapter is not blamed", output)
    must(output.splitlines()[-1] + " && sleep 2", "pupil")
    expect_round("after the command that it gives, it plays")


@trial
def adapter() -> None:
    Finch2()
    with join_game() as game:
        must("bluetoothctl power off")
        expect_status(game, "Bluetooth is off", "the status line says that the adapter is off")
        must("bluetoothctl power on")
        expect_status(game, f"● Finch {NAME}", "it rejoins")
    for trouble in "bluetoothctl power off", "rfkill block bluetooth":
        must(f"sleep 3; {trouble}; sleep 1")
        must(expect_cure(trouble, "switched off, or blocked").splitlines()[-1], "pupil")
        expect_round("after the command that it gives, it plays")
    stop_everything()
    expect_cure("no adapter and no daemon", "no Bluetooth adapter")
    must("systemctl start bluetooth; sleep 1")
    expect_cure("no adapter", "no Bluetooth adapter")


@trial
def taken() -> None:
    robot = Finch2()
    with join_game() as game:
        expect_cure("another user has it", "held by another program", "other")
        time.sleep(5)
        expect(game.changes() == ["ready"] and not robot.saw("disconnected"), "the first keeps it", game.changes())


@trial
def room_of_ten() -> None:
    names = sorted([NAME] + [f"FN1A2{0xB4 + number:X}" for number in range(9)])
    robots = {name: Finch2(name) for name in names}
    status, output, seconds = timed("finch-arcade robot find --json")
    expect(status == 0 and [json.loads(line)["robot"] for line in output.splitlines()] == names,
           f"robot find lists all ten, in {seconds:.1f} s", output)
    expect_round("the one that is named plays")
    touched = [name for name, robot in robots.items() if robot.saw("connected")]
    expect(touched == [NAME], "no other was connected to", touched)


must("useradd -m pupil && useradd -m other && echo 'ALL ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/trial")
note(f"Linux {os.uname().release}, BlueZ {must('/usr/libexec/bluetooth/bluetoothd -v')}")
run_trials(reset)
give_verdict()
