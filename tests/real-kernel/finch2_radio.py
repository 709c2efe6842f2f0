"""finch2_radio.py NAME TRACE: gives finch2_model.py a radio, which is one of btvirt's controllers.

SIGUSR1 takes the robot out of range, and SIGUSR2 brings it back.
"""
import select
import signal
import socket
import struct
import sys
import time
import uuid
from collections.abc import Callable

from finch2_model import ORDERS, REPORT_INTERVAL_S, REPORTS, SERVICE, Firmware, Trace

SUPERVISION_TIMEOUT_S = 4
ORDERS_HANDLE, REPORTS_HANDLE, SUBSCRIPTION_HANDLE = 0x12, 0x14, 0x15


def u16(number: int) -> bytes:
    return struct.pack("<H", number)


def u128(text: str) -> bytes:
    return uuid.UUID(text).bytes[::-1]


def advert(*fields: tuple[int, bytes]) -> bytes:
    data = b"".join(bytes([len(value) + 1, kind]) + value for kind, value in fields)
    return bytes([len(data)]) + data.ljust(31, b"\0")


class Radio:
    def __init__(self, firmware: Firmware) -> None:
        self.firmware = firmware
        self.link: int | None = None
        self.subscribed = False
        self.gone_at: float | None = None
        name = firmware.name.encode()
        self.services = [(1, 3, u16(0x1800)), (0x10, 0x15, u128(SERVICE))]
        self.attributes = {  # By handle: the type, and the value
            1: (u16(0x2800), u16(0x1800)), 2: (u16(0x2803), b"\x02" + u16(3) + u16(0x2A00)), 3: (u16(0x2A00), name),
            0x10: (u16(0x2800), u128(SERVICE)),
            0x11: (u16(0x2803), b"\x0c" + u16(ORDERS_HANDLE) + u128(ORDERS)), ORDERS_HANDLE: (u128(ORDERS), b""),
            0x13: (u16(0x2803), b"\x10" + u16(REPORTS_HANDLE) + u128(REPORTS)), REPORTS_HANDLE: (u128(REPORTS), b""),
            SUBSCRIPTION_HANDLE: (u16(0x2902), b"\0\0")}
        self.hci = socket.socket(socket.AF_UNIX)
        self.hci.connect("/tmp/bt-server-le")
        self.command(0x2005, bytes.fromhex("D000000" + firmware.name[2:])[::-1])  # Its address
        self.command(0x2006, struct.pack("<HHBBB6sBB", 160, 160, 0, 1, 0, b"", 7, 0))  # How to advertise
        self.command(0x2008, advert((1, b"\x06"), (9, name)))
        self.command(0x2009, advert((7, u128(SERVICE))))  # The scan response

    def command(self, opcode: int, data: bytes) -> None:
        self.hci.sendall(b"\x01" + struct.pack("<HB", opcode, len(data)) + data)

    def send(self, pdu: bytes) -> None:
        assert self.link is not None
        self.hci.sendall(b"\x02" + struct.pack("<HHHH", self.link | 0x2000, len(pdu) + 4, len(pdu), 4) + pdu)

    def notify(self, data: bytes | None) -> None:
        if data and self.subscribed:
            self.send(b"\x1b" + u16(REPORTS_HANDLE) + data)

    def list_rows(self, request: bytes, rows: list[bytes], header: Callable[[int], int] = int) -> None:
        """Answers with as many rows of the first one's length as fit, or with "not found"."""
        if not rows:
            return self.send(b"\x01" + request[:3] + b"\x0a")
        size = len(rows[0])
        alike = next((at for at, row in enumerate(rows) if len(row) != size), len(rows))
        self.send(bytes([request[0] + 1, header(size)]) + b"".join(rows[:min(alike, 21 // size)]))

    def answer(self, pdu: bytes) -> None:
        """The server's side of ATT."""
        first, last = struct.unpack("<HH", pdu[1:5].ljust(4, b"\0"))
        span = [(u16(handle), *row) for handle, row in self.attributes.items() if first <= handle <= last]
        match pdu[0]:
            case 0x02:  # The longest packet
                self.send(b"\x03" + u16(23))
            case 0x04:  # Find information
                self.list_rows(pdu, [handle + kind for handle, kind, _ in span], lambda size: 1 if size == 4 else 2)
            case 0x08:  # Read by type
                self.list_rows(pdu, [handle + value for handle, kind, value in span if kind == pdu[5:]])
            case 0x10:  # List the services
                self.list_rows(pdu, [u16(start) + u16(end) + name for start, end, name in self.services
                                     if first <= start <= last and pdu[5:] == u16(0x2800)])
            case 0x0A:  # Read
                self.send(b"\x0b" + self.attributes[first][1])
            case 0x12 | 0x52:  # Write, with a response or without
                if pdu[0] == 0x12:
                    self.send(b"\x13")
                if first == SUBSCRIPTION_HANDLE:
                    self.subscribed = bool(pdu[3] & 1)
                else:
                    self.notify(self.firmware.write(pdu[3:]))
            case request if not request & 0x41:  # "Not supported"
                self.send(bytes([1, request, 0, 0, 6]))

    def take(self, packet: bytes) -> None:
        if packet[0] == 2 and self.link is not None and not self.gone_at and packet[7:9] == u16(4):
            self.answer(packet[9:])
        elif packet[:2] == b"\x04\x3e" and packet[3:5] == b"\x01\x00":
            self.link = struct.unpack("<H", packet[5:7])[0]
            self.firmware.connected()
        elif packet[:2] == b"\x04\x05" and self.link is not None:
            self.link, self.subscribed = None, False
            self.firmware.disconnected()

    def tick(self) -> None:
        if self.link is None:  # btvirt delivers one advert each time that advertising is turned on.
            self.command(0x200A, b"\0")
            if self.gone_at:
                self.firmware.say("silent")
            else:
                self.command(0x200A, b"\x01")
        elif not self.gone_at:
            for report in self.firmware.reports():
                self.notify(report)
        elif time.monotonic() > self.gone_at + SUPERVISION_TIMEOUT_S:  # btvirt has none, so play one.
            self.command(0x0406, u16(self.link) + b"\x08")

    def run(self) -> None:
        due, buffer = 0.0, b""
        while True:
            if not select.select([self.hci], [], [], max(0, due - time.monotonic()))[0]:
                due = time.monotonic() + (0.1 if self.link is None else REPORT_INTERVAL_S)
                self.tick()
                continue
            buffer += self.hci.recv(4096) or sys.exit()
            while len(buffer) >= 5:
                size = 3 + buffer[2] if buffer[0] == 4 else 5 + struct.unpack("<H", buffer[3:5])[0]
                if len(buffer) < size:
                    break
                self.take(buffer[:size])
                buffer = buffer[size:]


radio = Radio(Firmware(sys.argv[1], Trace(open(sys.argv[2], "a"))))
signal.signal(signal.SIGUSR1, lambda *_: setattr(radio, "gone_at", time.monotonic()))
signal.signal(signal.SIGUSR2, lambda *_: setattr(radio, "gone_at", None))
radio.firmware.say("on")
radio.run()
