"""A strict model of a Finch 2.0's firmware, from the makers' source. It knows no radio.

virtual-finch-2 puts it behind an imitation of BlueZ, and tests/real-kernel behind the real one.
"""

import json
import math
import time
from dataclasses import dataclass
from typing import Any, TextIO

SERVICE, ORDERS, REPORTS = (f"6e40000{n}-b5a3-f393-e0a9-e50e24dcca9e" for n in (1, 2, 3))
REPORT_INTERVAL_S = 0.035
TICKS_PER_DEGREE = 4.335
GRAVITY = 9.81  # In metres a second squared
# No document gives the next three figures, so they are estimates.
DEFAULT_COAST_TICKS = 20  # How far a wheel runs on from 1,000 ticks a second
SPIN_UP_S = 0.06  # How long the accelerometer feels the start of a move
ACCELEROMETER_BEHIND_AXLE_M = 0.065
BATTERY_BYTES = (30, 50, 80, 110)  # The firmware parts its four levels at 40, 55 and 100.
# x, y and z in the body's frame, in g
POSES = {"level": (0, 0, -1), "tilted": (1, 0, 0), "beak-up": (0, 1, 0), "upside-down": (0, 0, 1)}


class Trace:
    """What the robots saw and did, as JSON Lines. A fault is something that a driver must never cause."""

    def __init__(self, file: TextIO) -> None:
        self.file = file
        self.began = time.monotonic()
        self.faults: list[str] = []

    def __call__(self, event: str, **fields: Any) -> None:
        if event == "fault":
            self.faults.append(fields["what"])
        ms = round((time.monotonic() - self.began) * 1000)
        print(json.dumps({"ms": ms, "event": event, **fields}), file=self.file, flush=True)


@dataclass
class Wheel:
    """A wheel that is driven at a steady velocity, and then slows steadily until it is at rest."""

    coast_s: float  # How long it takes to slow down, which is the same from any velocity
    start: float = 0  # In ticks, when the last order came
    velocity: float = 0  # In ticks a second, while it is driven
    velocity_change: float = 0  # What the last order added to the velocity
    since: float = 0
    until: float = 0  # When the motor is switched off, and the coasting begins
    travel: float = 0  # As the motor board counts it, with no sign, up to the last order
    reported: float = 0  # The travel up to the last report
    sign: int = 0  # Of the latest wheel order, and 0 for an order to stop
    count: float = 0

    def speed_fraction(self, now: float) -> float:
        """Returns 1 while the wheel is driven. The result falls to 0 as the wheel coasts."""
        if now < self.until:
            return 1
        return 1 - (now - self.until) / self.coast_s if now < self.until + self.coast_s else 0

    def position(self, now: float) -> float:
        driven_s = min(now, self.until) - self.since
        coasted_s = self.coast_s / 2 * (1 - self.speed_fraction(now) ** 2)  # As time at full velocity
        return self.start + self.velocity * (driven_s + coasted_s)

    def velocity_at(self, now: float) -> float:
        return self.velocity * self.speed_fraction(now)

    def acceleration(self, now: float) -> float:
        """Returns ticks a second squared. Only the accelerometer feels the spin-up: position() ignores it."""
        if now < self.until:
            return self.velocity_change / SPIN_UP_S if now < self.since + SPIN_UP_S else 0
        return -self.velocity / self.coast_s if self.speed_fraction(now) else 0

    def read_encoder(self) -> int:
        """The firmware gives all the travel since the last report the sign of the latest order."""
        travel = self.travel + abs(self.position(time.monotonic()) - self.start)
        self.count += self.sign * (travel - self.reported)
        self.reported = travel
        return round(self.count)

    def run(self, velocity: float, ticks: int) -> None:
        """Drives the wheel for `ticks`, or for ever if that is 0. A velocity of 0 lets the wheel coast to rest."""
        now = time.monotonic()
        if velocity == 0:
            self.until = min(self.until, now)
            return
        position = self.position(now)
        self.travel += abs(position - self.start)
        self.velocity_change = velocity - self.velocity_at(now)
        self.start, self.velocity, self.since = position, velocity, now
        self.until = now + ticks / abs(velocity) if ticks else math.inf


def turn_in_degrees(left_ticks: float, right_ticks: float) -> float:
    """Converts the wheels' travel to a clockwise turn. It converts velocities and accelerations too."""
    return (left_ticks - right_ticks) / 2 / TICKS_PER_DEGREE


class Firmware:
    def __init__(self, name: str, trace: Trace, v1: bool = False, pace: float = 40,
                 coast: float = DEFAULT_COAST_TICKS) -> None:
        """`pace` is the ticks a second for each unit of speed, which no document gives.

        `coast` is how many ticks a wheel runs on from 1,000 ticks a second.
        """
        self.name, self.trace, self.v1, self.pace = name, trace, v1, pace
        self.pose = "level"
        self.battery = 3
        coast_s = 2 * coast / 1000  # A wheel that slows steadily averages half of its velocity.
        # Nothing says that the encoders start at zero.
        self.wheels = Wheel(coast_s, count=-1000), Wheel(coast_s, count=70000)
        self.versions_to_lose = 0
        self.senders: list[int] = []  # The second byte of each start of the reports
        self.lit = False

    def say(self, event: str, **fields: Any) -> None:
        self.trace(event, robot=self.name, **fields)

    def heading(self) -> float:
        now = time.monotonic()
        return turn_in_degrees(*(wheel.position(now) for wheel in self.wheels))

    def resting_heading(self) -> float:
        """Returns where the robot will face after coasting. Call it only when the motors are off."""
        return turn_in_degrees(*(wheel.position(math.inf) for wheel in self.wheels))

    def acceleration(self) -> tuple[float, float, float]:
        """Returns what the accelerometer feels, in g. In the body's frame, x is to the right and y to the tail."""
        now = time.monotonic()
        spin = math.radians(turn_in_degrees(*(wheel.velocity_at(now) for wheel in self.wheels)))
        spin_change = math.radians(turn_in_degrees(*(wheel.acceleration(now) for wheel in self.wheels)))
        sideways = spin_change * ACCELEROMETER_BEHIND_AXLE_M / GRAVITY
        centripetal = spin ** 2 * ACCELEROMETER_BEHIND_AXLE_M / GRAVITY
        x, y, z = POSES[self.pose]
        return x + sideways, y + centripetal, z

    def is_moving(self) -> bool:
        """Returns the report's moving flag, which is already down while the wheels coast."""
        return any(time.monotonic() < wheel.until for wheel in self.wheels)

    def connected(self) -> None:
        self.say("connected")

    def disconnected(self) -> None:
        was_moving, was_lit = self.is_moving(), self.lit
        self.senders = []
        self.stop()
        self.say("disconnected", degrees=self.resting_heading(), moving=was_moving, lit=was_lit)

    def stop(self) -> None:
        self.lit = False
        for wheel in self.wheels:
            wheel.run(0, 0)

    def write(self, data: bytes) -> bytes | None:
        """Obeys one write, and returns the notification that it causes, if any."""
        match list(data):
            case [0xD4] if self.versions_to_lose:
                self.versions_to_lose -= 1
            case [0xD4]:
                return bytes.fromhex("02012c" if self.v1 else "02022c22")
            case [0xDF]:
                self.stop()
                self.say("stop", degrees=self.resting_heading())
            case [0xD0, *rest] if len(rest) == 19:
                self.set_lights(data)
            case [0xD2, 0x20, _, _, _, _]:
                self.show(int.from_bytes(data[2:], "big"))
            case [0xD2, 0x40, *rest] if len(rest) == 8:
                self.drive(data[2:6], data[6:])
            case [0x62, 0x73]:
                self.senders = []
            case [0x62, layout] if layout == 0x67 or (layout == 0x70 and not self.v1):
                if self.senders:
                    self.say("fault", what="reports started twice")
                self.senders.append(layout)
            case _:
                self.say("fault", what=f"not a command that this model knows: {data.hex()}")
        return None

    def set_lights(self, data: bytes) -> None:
        self.lit = any(data[1:16])
        self.say("lights", beak=list(data[1:4]), tail=[list(data[at:at + 3]) for at in (4, 7, 10, 13)])
        period, ms = int.from_bytes(data[16:18], "big"), int.from_bytes(data[18:], "big")
        if period and ms > 10:
            self.say("tone", hz=round(1e6 / period), duration_ms=ms)
        elif period or ms:
            self.say("fault", what="a tone that the firmware ignores")

    def show(self, bits: int) -> None:
        self.say("display", rows=["".join(".#"[bits >> (5 * row + column) & 1] for column in range(5))
                                  for row in range(5)])

    def drive(self, *orders: bytes) -> None:
        speeds = [(order[0] & 0x7F) * (1 if order[0] & 0x80 else -1) for order in orders]
        ticks = [int.from_bytes(order[1:], "big") for order in orders]
        self.say("wheels", speeds=speeds, ticks=ticks, degrees=self.heading())
        for is_wrong, what in (
                (any(speed and not count for speed, count in zip(speeds, ticks)), "a wheel runs free"),
                (any(speed and not 3 <= abs(speed) <= 36 for speed in speeds), "a speed is out of range"),
                (speeds[0] != -speeds[1] or ticks[0] != ticks[1], "a move is not a turn on the spot"),
                (any(speeds) and self.pose != "level", "it was moved while not level")):
            if is_wrong:
                self.say("fault", what=what)
        for wheel, speed, count in zip(self.wheels, speeds, ticks):
            wheel.run(speed * self.pace, count)
            wheel.sign = (speed > 0) - (speed < 0)

    def reports(self) -> list[bytes]:
        """Those to send now, once each REPORT_INTERVAL_S."""
        return [self.report(layout) for layout in self.senders]

    def report(self, layout: int) -> bytes:
        is_v2 = layout == 0x70
        distance = bytes([10, 50]) if is_v2 else round(50 / 0.0919).to_bytes(2, "big")
        battery = 22 << 2 | self.battery if is_v2 else BATTERY_BYTES[self.battery]
        encoders = b"".join(wheel.read_encoder().to_bytes(3, "big", signed=True) for wheel in self.wheels)
        x, y, z = self.acceleration()
        cos, sin = math.cos(math.radians(40)), math.sin(math.radians(40))
        tilt = bytes(max(-128, min(round(64 * g), 127)) % 256 for g in (x, y * cos + z * sin, z * cos - y * sin))
        return (distance + bytes([80, 90, self.is_moving() << 7 | 20, 20, battery]) + encoders + tilt
                + bytes([0x32, 0, 0, 0]))
