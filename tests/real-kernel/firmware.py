"""The robot's firmware: answers on a HID gadget, and logs each report with the time it came.

Usage: firmware.py DEVICE LOG
"""
import os
import select
import sys
import time

COMMAND_TIME = 0.004
READINGS = {"T": [127], "L": [100, 120], "I": [0, 0], "A": [153, 0, 0, 21, 0]}


def main(path: str, log_path: str) -> None:
    os.nice(-15)  # A real robot does not share the computer's processor.
    device = os.open(path, os.O_RDWR | os.O_NONBLOCK)
    log = open(log_path, "a", buffering=1)
    print("ready", flush=True)
    reply = b""  # A newer reply replaces one that still waits for the endpoint.
    while True:
        readable, writable, _ = select.select([device], [device] if reply else [], [])
        try:
            if readable:
                report = os.read(device, 64)
                if not report:
                    continue
                print(time.monotonic(), report.hex(), file=log)
                time.sleep(COMMAND_TIME)
                reply = bytes(READINGS.get(chr(report[0]), [])).ljust(7, b"\0") + report[-1:]
            elif writable:
                os.write(device, reply)
                reply = b""
        except OSError:  # Unplugged.
            reply = b""
            time.sleep(0.01)


main(*sys.argv[1:])
