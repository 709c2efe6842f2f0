"""What the trials use, inside the guest: users, the rule, the robot and a terminal."""
import grp
import os
import pwd
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

GADGET = Path("/sys/kernel/config/usb_gadget/finch")
DEVICE = Path("/sys/bus/usb/devices/1-1")
REPORTS = Path("/run/reports")
REPORT_DESCRIPTOR = bytes.fromhex(
    "0600ff0901a101" "0902150026ff00750895088102" "0903150026ff00750895089102" "c0")


def start(command: str, user: str = "root", process_group: int | None = None) -> subprocess.Popen[str]:
    """Starts a shell command as a new login of that user would, with that user's groups and no others."""
    account = pwd.getpwnam(user)
    environment = {"HOME": account.pw_dir, "LANG": "C.UTF-8", "TERM": "xterm",
                   "PATH": "/usr/bin:/usr/sbin" if user == "root" else "/usr/bin"}
    return subprocess.Popen(
        command, shell=True, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        cwd=account.pw_dir, env=environment, process_group=process_group, user=user, group=account.pw_gid,
        extra_groups=os.getgrouplist(user, account.pw_gid))


def run(command: str, user: str = "root") -> tuple[int, str]:
    """Returns the exit status and the output."""
    process = start(command, user)
    output = process.communicate(timeout=60)[0]
    return process.returncode, output.strip()


def must(command: str, user: str = "root") -> str:
    status, output = run(command, user)
    if status:
        raise RuntimeError(f"{command}: {output}")
    return output


def within(seconds: float, condition: Callable[[], object]) -> bool:
    """Whether the condition came true in that time."""
    limit = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > limit:
            return False
        time.sleep(0.02)
    return True


def prepare() -> None:
    """Makes `remote`, who has no seat; `member`, who is in plugdev; and `seated`, who is at tty1."""
    must("modprobe dummy_hcd is_high_speed=0 && modprobe usb_f_hid && udevadm settle")
    if not os.path.ismount("/sys/kernel/config"):
        must("mount -t configfs none /sys/kernel/config")
    must("useradd -m remote && useradd -m -G plugdev member && useradd -m seated")
    Path("/etc/sudoers.d/trial").write_text("Defaults !fqdn\nALL ALL=(ALL) NOPASSWD: ALL\n")
    Path("/etc/hosts").write_text(f"127.0.0.1 localhost {os.uname().nodename}\n")
    must("systemd-run -p StandardInput=tty -p TTYPath=/dev/tty1 agetty --autologin seated - linux")
    if not within(20, lambda: "seat0" in must("loginctl list-sessions")):
        raise RuntimeError("nobody logged in at tty1")


def remove_rule() -> None:
    must("rm -f /etc/udev/rules.d/70-finch.rules /usr/lib/udev/rules.d/70-finch.rules")
    must("udevadm control --reload")


def install_rule() -> None:
    """As the package does."""
    if Path("/trial/finch-arcade.deb").exists():
        # Its libraries are here as files in /trial/lib, and not as packages.
        must("dpkg -i --force-depends /trial/finch-arcade.deb")
    else:
        must("cp /trial/udev/70-finch.rules /usr/lib/udev/rules.d && /trial/packaging/postinst configure")


@contextmanager
def without_plugdev() -> Iterator[None]:
    """Fedora and Arch have no such group."""
    number = grp.getgrnam("plugdev").gr_gid
    must("groupdel plugdev")
    restart_udev()
    try:
        yield
    finally:
        run("groupdel plugdev")  # The trial may have made one.
        must(f"groupadd -g {number} -U member plugdev")
        restart_udev()


def restart_udev() -> None:
    """After a mere reload it would keep the group's old number."""
    must("systemctl reset-failed systemd-udevd && systemctl restart systemd-udevd")


class Robot:
    """A full-speed USB gadget with the Finch's identity. It is unplugged to begin with."""

    def __init__(self, out_endpoint: bool = True) -> None:
        function = GADGET / "functions/hid.0"
        function.mkdir(parents=True)
        (GADGET / "configs/c.1").mkdir()
        (GADGET / "idVendor").write_text("0x2354")
        (GADGET / "idProduct").write_text("0x1111")
        (function / "report_length").write_text("8")
        (function / "report_desc").write_bytes(REPORT_DESCRIPTOR)
        (function / "no_out_endpoint").write_text("0" if out_endpoint else "1")
        (GADGET / "configs/c.1/hid.0").symlink_to(function)
        self.firmware: subprocess.Popen[str] | None = None
        self.forget()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()
        (GADGET / "configs/c.1/hid.0").unlink()
        for folder in "configs/c.1", "functions/hid.0", ".":
            (GADGET / folder).rmdir()

    def plug(self, settle: bool = True) -> None:
        (GADGET / "UDC").write_text("dummy_udc.0")
        self.firmware = start(f"exec python3 -IS /trial/firmware.py /dev/hidg0 {REPORTS}")
        assert self.firmware.stdout
        self.firmware.stdout.readline()
        if DEVICE.exists():
            print("     (the firmware was not ready before the kernel found the robot)")
        if settle:
            within(5, self.driver)
            must("udevadm settle")

    def unplug(self) -> None:
        if self.firmware:
            (GADGET / "UDC").write_text("\n")
            self.firmware.kill()
            self.firmware.communicate()
            self.firmware = None
            within(5, lambda: not DEVICE.exists())

    def replug(self) -> None:
        self.unplug()
        self.plug()

    def driver(self) -> str | None:
        """usbhid, usbfs (a program has claimed it) or None."""
        try:
            return Path(os.readlink(DEVICE / "1-1:1.0/driver")).name
        except OSError:
            return None

    def node(self) -> Path:
        return Path(f"/dev/bus/usb/001/{int((DEVICE / 'devnum').read_text()):03}")

    def forget(self) -> None:
        REPORTS.write_text("")

    def reports(self) -> list[bytes]:
        """Those since the last forget()."""
        return [bytes.fromhex(line.split()[1]) for line in REPORTS.read_text().splitlines()]

    def letters(self) -> str:
        return "".join(chr(report[0]) for report in self.reports())


class Game:
    """finch-arcade on a screen."""
    count = 0

    def __init__(self, arguments: str, user: str = "member") -> None:
        Game.count += 1
        self.user, self.tmux = user, f"tmux -u -L game{Game.count}"
        self.log_file = Path(f"/home/{user}/state{Game.count}/finch-arcade/finch-arcade.log")
        self.pid = int(must(
            f"XDG_STATE_HOME={self.log_file.parents[1]} {self.tmux} new -dP -F '#{{pane_pid}}' "
            f"-x 100 -y 30 'exec finch-arcade --no-history {arguments}' "
            r"\; set remain-on-exit on \; set status off", user))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        run(f"{self.tmux} kill-server", self.user)
        within(5, self.ended)

    def ended(self) -> bool:
        return not Path(f"/proc/{self.pid}/fd/0").is_symlink()

    def press(self, keys: str) -> None:
        must(f"{self.tmux} send-keys {keys}", self.user)

    def status(self) -> str:
        """The corner of the screen that says which Finch is playing."""
        lines = must(f"{self.tmux} capture-pane -p", self.user).splitlines()
        return " ".join(line.partition("? help")[2].strip() for line in lines if "? help" in line)

    def has_robot(self) -> bool:
        return self.shows("● Finch on USB")

    def shows(self, text: str) -> bool:
        """Whether the status line comes to say that."""
        return within(5, lambda: text in self.status())

    def changes(self) -> list[str]:
        """What the log has said of the robot."""
        lines = self.log_file.read_text().splitlines()
        return [line.rpartition(": ")[2] for line in lines if "] Finch " in line]

    def usage(self) -> tuple[int, int]:
        """Nanoseconds on the processor and voluntary context switches, over all threads."""
        nanoseconds = switches = 0
        for task in Path(f"/proc/{self.pid}/task").iterdir():
            nanoseconds += int((task / "schedstat").read_text().split()[0])
            switches += int((task / "status").read_text().split("\nvoluntary_ctxt_switches:")[1].split()[0])
        return nanoseconds, switches

    def holdings(self) -> tuple[int, int, int]:
        """Open files, threads and resident kB."""
        process = Path(f"/proc/{self.pid}")
        resident = int((process / "statm").read_text().split()[1]) * 4
        return len(os.listdir(process / "fd")), len(os.listdir(process / "task")), resident
