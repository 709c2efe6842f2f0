"""The original Finch's trials, run as root inside the guest. The program runs as an ordinary user."""
import fcntl
import json
import os
import signal
import time
from collections import Counter
from pathlib import Path
from typing import Any

from checks import expect, give_verdict, note, run_trials, trial
from guest import DEVICE, Game, Robot, install_rule, must, prepare, remove_rule, run, start, within, without_plugdev

CHECK = "finch-arcade robot check"
USBDEVFS_RESET = 0x5514


def expect_check(user: str, verdict: str, claim: str) -> str:
    status, output = run(CHECK, user)
    expect(status == (0 if verdict == "PASS" else 3) and verdict in output, claim, output)
    return output


def verdict_in(output: str) -> str:
    return next((line for line in output.splitlines() if line.startswith(("PASS", "FAIL"))), output)


def parked(robot: Robot) -> bool:
    return [report[:7] for report in robot.reports()[-3:]] == [
        letter.ljust(7, b"\0") for letter in (b"X", b"B", b"R")]


def start_show(game: Game, robot: Robot) -> None:
    """Plays a round, and returns with the wheels turning."""
    robot.forget()
    game.press("r")
    if not within(5, lambda: "M" in robot.letters()):
        raise RuntimeError("no show began: " + game.status())


def as_report(event: dict[str, Any]) -> bytes | None:
    """Bytes 0 to 6 for a line of --robot-log, by the protocol note. None for a sensor read."""
    match event:
        case {"event": "led"}:
            body = b"O" + bytes(event["rgb"])
        case {"event": "wheels", "left": left, "right": right}:
            body = b"M" + bytes([left < 0, abs(left), right < 0, abs(right)])
        case {"event": "buzz"}:
            body = b"B" + event["duration_ms"].to_bytes(2, "big") + event["hz"].to_bytes(2, "big")
        case {"event": "stop" | "idle" as name}:
            body = b"X" if name == "stop" else b"R"
        case _:
            return None
    return body.ljust(7, b"\0")


@trial
def printed_command() -> None:
    remove_rule()
    with Robot() as robot:
        expect_check("remote", "No Finch was found", "with no robot, it says so")
        robot.plug()
        note(must(f"ls -l {robot.node()}"))
        for user in "member", "seated", "remote":
            output = expect_check(user, "no permission", f"with no rule, {user} has no permission")
        note(output)
        expect(robot.driver() == "usbhid", "usbhid keeps the robot")
        command = output.splitlines()[-1]
        for user in "member", "seated":
            status, output = run(f"{command} && {CHECK}", user)
            expect(status == 0, f"the command cures it for {user} at once, with no replug", output)
            must("udevadm settle")
            expect_check(user, "PASS", "and once udev has settled")
            remove_rule()
            robot.replug()
        with Game("duel") as game:
            expect(game.shows("no permission"), "a game says so too", game.status())
            must(command, "remote")
            expect(game.has_robot(), "a game under way takes the robot up", game.status())


def expect_group_cure(robot: Robot) -> None:
    """Follows the advice as `remote`, with the rule installed."""
    output = expect_check("remote", "needs the plugdev group", "remote is told of the group")
    note(output)
    output = run(f"{output.splitlines()[-1]} && {CHECK}", "remote")[1]
    expect(output.endswith("Log out and in again."), "after the command, to log in again", output)
    expect_check("remote", "PASS", "the next login passes, with no replug")
    robot.replug()
    expect_check("remote", "PASS", "and after one")
    must("gpasswd -d remote plugdev")


@trial
def remote_user() -> None:
    with Robot() as robot:
        robot.plug()
        expect_group_cure(robot)


@trial
def rule_not_applied() -> None:
    """As after `cmake --install`, with the robot already plugged in."""
    remove_rule()
    with Robot() as robot:
        robot.plug()
        must("cp /trial/udev/70-finch.rules /usr/lib/udev/rules.d")
        output = expect_check("member", "not in effect", "member is told that the rule is not in effect")
        must(output.splitlines()[-1], "member")
        expect_check("member", "PASS", "and the command applies it")


@trial
def run_script() -> None:
    """./run on a terminal. The program is already built, so `true` stands in for the build tools."""
    must("mkdir -p /trial/tools && install -dm 777 /trial/build && ln -sf /usr/bin/finch-arcade /trial/build")
    for tool in "c++", "ninja", "cmake", "pkg-config":
        must(f"ln -sf /usr/bin/true /trial/tools/{tool}")

    def answering(answer: str, user: str) -> str:
        must("rm -f /trial/build/run.log")
        return run(f"echo {answer} | PATH=/trial/tools:$PATH script -qc '/trial/run robot check' /dev/null", user)[1]

    remove_rule()
    with Robot() as robot:
        robot.plug()
        output = answering("n", "seated")
        expect("Run it now?" in output and "FAIL" in output, "it asks, and takes no for an answer", output)
        output = answering("y", "seated")
        expect("PASS" in output, "after a yes, seated passes at once", output)
        output = answering("y", "seated")
        expect("PASS" in output and "Run it now?" not in output, "and is not asked again", output)
        output = answering("y", "remote")
        expect("usermod" in output and "since this login" in output, "remote is put in the group", output)
        expect_check("remote", "PASS", "and passes at the next login")
        must("gpasswd -d remote plugdev")


@trial
def package() -> None:
    remove_rule()
    with Robot() as robot:
        robot.plug()
        install_rule()
        for moment in "with no replug", "after a replug":
            must("udevadm settle")
            note(must(f"ls -l {robot.node()}"))
            expect_check("member", "PASS", f"in plugdev, with no seat: passes {moment}")
            expect_check("seated", "PASS", f"at the seat, not in plugdev: passes {moment}")
            expect_check("remote", "no permission", f"neither: refused {moment}")
            robot.replug()


@trial
def reports() -> None:
    for out_endpoint in True, False:
        with Robot(out_endpoint) as robot:
            robot.plug()
            note(" ".join(sorted(path.name for path in DEVICE.glob("1-1:1.0/ep_*"))))
            note(verdict_in(expect_check("member", "PASS", "robot check passes")))
            note(robot.letters())
            robot.forget()
            duel = r"printf 'r\np\ns\n' | finch-arcade duel --seed 7 --no-history --robot-log told"
            status, output = run(duel + " --finch usb", "member")
            told = map(json.loads, Path("/home/member/told").read_text().splitlines())
            expected = list(filter(None, map(as_report, told)))
            got = robot.reports()
            note(robot.letters())
            expect((status, output) == run(duel, "member"), "the duel reads as a simulated one", output)
            expect([report[:7] for report in got if report[0] not in b"TA"] == expected,
                   f"the robot got the {len(expected)} commands of --robot-log, byte for byte")
            note("beak: " + " ".join(report[1:4].hex() for report in got if report[:1] == b"O"))
            expect(all(len(a) == 8 and a[7] != b[7] for a, b in zip(got, got[1:])),
                   "each report has 8 bytes and a new tag")
            expect(parked(robot), "it ends with X, a zero B and R")


@trial
def ways_out() -> None:
    with Robot() as robot:
        robot.plug()
        expect(robot.driver() == "usbhid", "usbhid binds to the robot")
        must(r"echo r | finch-arcade duel --finch usb", "member")
        expect(robot.driver() == "usbhid", "end of input: given back")
        for name in "SIGTERM", "SIGINT", "SIGHUP", "SIGSEGV", "SIGABRT", "SIGKILL":
            with Game("duel") as game:
                expect(game.has_robot() and robot.driver() == "usbfs", "a game detaches usbhid")
                start_show(game, robot)
                os.kill(game.pid, signal.Signals[name])
                within(5, game.ended)
                time.sleep(2)
                if name != "SIGKILL":
                    expect(parked(robot) and robot.driver() == "usbhid", f"{name}: parked, given back",
                           (robot.letters(), robot.driver()))
        note(f"SIGKILL: driver {robot.driver()}, last report {robot.reports()[-1].hex()}")
        expect_check("member", "PASS", "the next run works")
        expect(robot.driver() == "usbhid", "and gives it back", robot.driver())


@trial
def ctrl_z() -> None:
    with Robot() as robot:
        robot.plug()
        process = start("exec finch-arcade duel --finch usb", "member", process_group=0)
        print("r\np\ns", file=process.stdin, flush=True)
        within(5, lambda: "M" in robot.letters())
        process.send_signal(signal.SIGTSTP)
        expect(within(3, lambda: parked(robot) and robot.driver() == "usbhid"), "SIGTSTP: parked, given back")
        process.send_signal(signal.SIGCONT)
        expect(within(3, lambda: robot.driver() == "usbfs"), "SIGCONT: taken again")
        process.communicate(timeout=20)


@trial
def hot_plug() -> None:
    for user, out_endpoint in ("member", True), ("seated", False):
        with Robot(out_endpoint) as robot, Game("duel --finch auto", user) as game:
            time.sleep(1)
            game.press("r")
            time.sleep(3)
            note(game.status())
            robot.plug(settle=False)
            expect(game.has_robot(), f"{user}: a robot joins in mid-game", game.status())
            note(robot.letters())
            before = game.holdings()
            joined = 0
            for _ in range(20):
                start_show(game, robot)
                robot.unplug()
                game.shows("○ simulated")
                gone = game.status()
                robot.forget()
                robot.plug(settle=False)
                joined += "○ simulated" in gone and within(5, lambda: "O" in robot.letters())
                time.sleep(0.5)
            note(gone)
            expect(joined == 20, f"{joined} of 20 unplugs in mid-show, and replugs, were followed")
            changes = Counter(game.changes())
            expect(set(changes) == {"ready", "unplugged"}, "it named no other problem")
            note(dict(changes))
            after = game.holdings()
            expect(before[:2] == after[:2], f"files, threads and kB: {before}, then {after}")


@trial
def slow_udev() -> None:
    """Holds open the moment between the kernel's making the device and udev's applying the rule."""
    def gap() -> None:
        must("udevadm settle && udevadm control --stop-exec-queue")
        robot.plug(settle=False)
        within(5, robot.driver)
        time.sleep(1)

    with Robot() as robot:
        with Game("duel") as game:
            time.sleep(1)
            gap()
            note(must(f"ls -l {robot.node()}"))
            must("udevadm control --start-exec-queue")
            expect(game.has_robot() and game.changes() == ["ready"],
                   "a game under way waits for udev, with no false alarm", game.changes())
        robot.unplug()
        gap()
        process = start(CHECK, "member")
        time.sleep(1)  # Long enough for it to be refused.
        must("udevadm control --start-exec-queue")
        output = process.communicate()[0]
        expect(process.returncode == 0 and "FAIL" not in output, "robot check waits for udev too", output)
        robot.unplug()
        gap()
        with Game("duel") as game:
            time.sleep(1)
            must("udevadm control --start-exec-queue")
            expect(game.has_robot(), "a game started in the gap recovers", game.status())
            note(game.changes())


@trial
def usbhid_not_loaded() -> None:
    """On many laptops the Finch is the first USB HID device, so usbhid loads as it arrives."""
    with Robot() as robot:
        must("modprobe -r usbhid && ! test -e /sys/module/usbhid")
        with Game("duel") as game:
            time.sleep(1)
            robot.plug(settle=False)
            expect(game.has_robot(), "the robot joins", game.status())
            must("udevadm settle")
            expect(game.changes() == ["ready"], "and stays", game.changes())
        expect(robot.driver() == "usbhid", "and goes to usbhid afterwards", robot.driver())


@trial
def bus_reset() -> None:
    """The kernel takes the claim away with no unplug, as it can on waking from suspend."""
    with Robot() as robot:
        robot.plug()
        with Game("duel") as game:
            game.has_robot()
            start_show(game, robot)
            with open(robot.node(), "wb") as node:
                fcntl.ioctl(node, USBDEVFS_RESET)
            time.sleep(3)
            note(f"process {game.pid}: {game.changes()}")
            expect(game.has_robot() and robot.driver() == "usbfs", "the game wins it back", game.status())
            start_show(game, robot)
        expect(parked(robot) and robot.driver() == "usbhid", "and parks it and gives it back")


@trial
def unplug_headless() -> None:
    with Robot() as robot:
        robot.plug()
        process = start(CHECK, "member")
        within(5, lambda: "B" in robot.letters())
        robot.unplug()
        output = process.communicate()[0]
        expect(process.returncode == 3 and "FAIL  USB 1-1: unplugged" in output,
               "robot check fails, as unplugged", output)
        robot.plug()
        robot.forget()
        process = start("finch-arcade duel --finch usb", "member")
        print("r\np\ns", file=process.stdin, flush=True)
        within(5, lambda: "M" in robot.letters())
        robot.unplug()
        output = process.communicate(timeout=10)[0]
        expect(process.returncode == 0 and "USB: unplugged" in output, "a duel plays on", output)


@trial
def no_plugdev_group() -> None:
    with without_plugdev(), Robot() as robot:
        robot.plug()
        note(must(f"ls -l {robot.node()}"))
        note(run("journalctl -o cat -u systemd-udevd | grep plugdev | tail -n 1")[1])
        expect_check("seated", "PASS", "whoever is at the seat can still use the robot")
        expect_group_cure(robot)


@trial
def group_line_dropped() -> None:
    """Does by hand what newer udev does to a line that names a missing group."""
    must("sed -i /GROUP=/d /usr/lib/udev/rules.d/70-finch.rules && udevadm control --reload")
    with Robot() as robot:
        robot.plug()
        expect_check("seated", "PASS", "the rest of the rule still serves whoever is at the seat")


@trial
def watch() -> None:
    with Robot() as robot:
        process = start(f"exec {CHECK} --watch", "seated")
        assert process.stdout
        output = process.stdout.readline()
        for _ in range(5):
            robot.plug(settle=False)
            output += process.stdout.readline()
            robot.unplug()
        process.terminate()
        output += process.communicate()[0]
        expect(output.count("PASS") == 5 and "FAIL" not in output, "--watch passes five in turn", output)


@trial
def two_copies() -> None:
    with Robot() as robot:
        robot.plug()
        with Game("duel") as first:
            first.has_robot()
            expect_check("seated", "held by another program", "robot check says that it is held")
            with Game("duel", "seated") as second:
                expect(second.shows("held by another"), "so does a second game", second.status())
                expect(first.changes() == ["ready"], "the first is undisturbed", first.changes())
                os.kill(first.pid, signal.SIGTERM)
                expect(second.has_robot(), "the second takes over when the first ends")
        expect(robot.driver() == "usbhid", "and gives it back to usbhid", robot.driver())
        outcomes: Counter[object] = Counter()
        for _ in range(10):
            pair = [start("echo r | finch-arcade duel --finch usb", "member") for _ in range(2)]
            outputs = "".join(process.communicate()[0] for process in pair)
            statuses = tuple(sorted(process.returncode for process in pair))
            outcomes[statuses, "held by another" in outputs, robot.driver()] += 1
        expect(set(outcomes) == {((0, 3), True, "usbhid")},
               "started together, ten times: one plays and one is told why not", outcomes)


@trial
def idle() -> None:
    def measure(game: Game, state: str, seconds: int = 30) -> int:
        time.sleep(3)
        before = game.usage()
        time.sleep(seconds)
        nanoseconds, switches = (b - a for a, b in zip(before, game.usage()))
        note(f"{state}: {switches / seconds:.1f} wake-ups/s, {nanoseconds / seconds / 1e7:.3f}% CPU")
        return switches

    with Robot() as robot, Game("") as game:
        expect(measure(game, "no robot") == 0, "with no robot, the menu never wakes")
        robot.plug()
        measure(game, "robot attached")
        for user, state in ("seated", "held by another"), ("remote", "no permission"):
            with Game("", user) as other:
                measure(other, state)
        robot.unplug()
        expect(measure(game, "unplugged again") == 0, "nor after an unplug")


@trial
def hidraw() -> None:
    with Robot() as robot:
        robot.plug()
        node = next(Path("/dev").glob("hidraw*"))
        note(must(f"ls -l {node}"))
        client = os.open(node, os.O_RDWR | os.O_NONBLOCK)

        def ask(descriptor: int) -> str:
            try:
                os.write(descriptor, b"\0T\0\0\0\0\0\0\x07")
                time.sleep(0.1)
                return os.read(descriptor, 8).hex()
            except OSError as error:
                return str(error)

        expect(ask(client) == "7f00000000000007", "a hidraw client can read the temperature")
        note("robot check, with that client open: " + verdict_in(run(CHECK, "member")[1]))
        must("udevadm settle")
        note(f"the client, afterwards: {ask(client)}")
        os.close(client)
        client = os.open(next(Path("/dev").glob("hidraw*")), os.O_RDWR | os.O_NONBLOCK)
        note(f"the client, opened again: {ask(client)}")
        os.close(client)


def reset() -> None:
    remove_rule()
    install_rule()


prepare()
print(f"Linux {os.uname().release}, udev {must('udevadm --version')}")
run_trials(reset)
print("\n== the kernel's warnings about USB")
note(run("dmesg -t --level=warn,err,crit | grep -iE 'usb|hid' | sort | uniq -c")[1] or "none")
give_verdict()
