"""A connection to a D-Bus daemon that hands over every message, and uses no threads.

virtual-finch-2 must see every call, including those that it does not know. Gio.DBusConnection offers
that only through add_filter(), which runs Python on GIO's worker thread. Under load, a message that
passed through such a filter was sometimes no longer valid when GIO came to send it. So this module
reads and writes the socket itself, and uses GIO only to encode and decode the messages.
"""

import os
import socket
from collections.abc import Callable
from typing import Any

from gi.repository import Gio, GLib

DAEMON = "org.freedesktop.DBus"
CAPABILITIES = Gio.DBusCapabilityFlags.UNIX_FD_PASSING
HEADER_BYTES = 16  # This much of a message is enough to tell its full length.


class BusConnection:
    def __init__(self, socket_path: str) -> None:
        """Connects to the daemon that listens at `socket_path`, and logs in as the current user."""
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(socket_path)
        self.last_serial = 0
        self.handler: Callable[[Any], None] = lambda _: None
        user = str(os.geteuid()).encode().hex()
        self.negotiate(f"\0AUTH EXTERNAL {user}", expected=b"OK")
        self.negotiate("NEGOTIATE_UNIX_FD", expected=b"AGREE_UNIX_FD")
        self.socket.sendall(b"BEGIN\r\n")
        self.ask_daemon("Hello")

    def listen(self, handler: Callable[[Any], None]) -> None:
        """Makes GLib's main loop call `handler` with each message that arrives from now on."""
        self.handler = handler
        GLib.io_add_watch(self.socket.fileno(), GLib.PRIORITY_DEFAULT, GLib.IO_IN, self.on_readable)

    def send(self, message: Any) -> None:
        """Sends a Gio.DBusMessage, along with any file descriptors that are attached to it."""
        self.last_serial += 1
        message.set_serial(self.last_serial)
        data = bytes(message.to_blob(CAPABILITIES))
        attached = message.get_unix_fd_list()
        sent = socket.send_fds(self.socket, [data], attached.peek_fds()) if attached else 0
        self.socket.sendall(data[sent:])

    def ask_daemon(self, method: str, arguments: Any = None) -> None:
        """Calls one of the daemon's own methods, and waits for the reply. Raises GLib.Error if it is refused."""
        call = Gio.DBusMessage.new_method_call(DAEMON, "/org/freedesktop/DBus", DAEMON, method)
        if arguments is not None:
            call.set_body(arguments)
        self.send(call)
        while (message := self.read_message()).get_reply_serial() != call.get_serial():
            self.deliver_later(message)
        message.to_gerror()

    def negotiate(self, request: str, expected: bytes) -> None:
        """Sends one line of the login dialogue. Raises ConnectionError if the daemon refuses it."""
        self.socket.sendall(request.encode() + b"\r\n")
        answer = b""
        while not answer.endswith(b"\r\n"):
            answer += self.read_bytes(1)
        if not answer.startswith(expected):
            raise ConnectionError(f"dbus-daemon answered {answer!r}")

    def on_readable(self, *_: Any) -> bool:
        # ask_daemon() may have read the message since the main loop saw it arrive.
        try:
            self.socket.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        except BlockingIOError:
            return True
        self.deliver_later(self.read_message())
        return True

    def deliver_later(self, message: Any) -> None:
        """Queues a message for the handler, so that messages stay in order even if it calls ask_daemon()."""
        GLib.idle_add(self.handler, message, priority=GLib.PRIORITY_DEFAULT)

    def read_message(self) -> Any:
        header = self.read_bytes(HEADER_BYTES)
        rest = self.read_bytes(Gio.DBusMessage.bytes_needed(header) - HEADER_BYTES)
        return Gio.DBusMessage.new_from_blob(header + rest, CAPABILITIES)

    def read_bytes(self, count: int) -> bytes:
        data = b""
        while len(data) < count:
            more = self.socket.recv(count - len(data))
            if not more:
                raise ConnectionError("dbus-daemon closed the connection")
            data += more
        return data
