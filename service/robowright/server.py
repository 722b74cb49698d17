"""Running the application under gunicorn."""

import gc
import logging
import signal
import socket
from contextlib import suppress
from time import monotonic, perf_counter
from typing import Any

import gevent
from flask import Flask
from gevent import monkey
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from gunicorn.http import errors
from gunicorn.workers.base_async import AsyncWorker
from gunicorn.workers.ggevent import GeventWorker

from robowright.settings import Settings
from robowright.web.edge import Edge
from robowright.web.logs import log_as_json
from robowright.web.problems import PROBLEM_JSON, problem
from robowright.wire.codec import encode

_BACKLOG = 2048
_STALL_SECONDS = 30
"""How long a caller may pause while it sends a body or takes a reply."""
_LONGEST_LINE = 4094

_FAILURE = (500, "The server failed while it answered.")
# In our own words, since gunicorn's quote the request, and no part of a body may reach the log.
_PROTOCOL_ERRORS: dict[type, tuple[int, str]] = {
    errors.LimitRequestLine: (414, f"A request line may be at most {_LONGEST_LINE:,} bytes."),
    errors.LimitRequestHeaders: (431, "The request has too many headers, or one that is too long."),
    errors.ExpectationFailed: (417, "Expect takes only 100-continue."),
    errors.UnsupportedTransferCoding: (501, "Transfer-Encoding takes only chunked."),
    errors.InvalidResponseHeader: _FAILURE,
    errors.ParseException: (400, "The request is not well-formed HTTP."),
    BaseException: _FAILURE,
}


def listen(settings: Settings) -> socket.socket:
    """Done here since gunicorn would retry for five seconds, and knows only IPv4 names."""
    found = socket.getaddrinfo(settings.host, settings.port, type=socket.SOCK_STREAM)
    family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
    return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)


class Server(BaseApplication):  # type: ignore[misc]
    """Forks workers from a loaded application, so they share its memory and start at once."""

    def __init__(self, app: Flask, settings: Settings, listener: socket.socket) -> None:
        self.app = app
        self.settings = settings
        self.address = f"fd://{listener.detach()}"
        log_as_json(settings.log_level)
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": self.address,
            "workers": self.settings.workers,
            "worker_class": Worker,
            "preload_app": True,
            "pre_fork": self._give_metrics_slot,
            "keepalive": self.settings.idle_seconds,
            "graceful_timeout": self.settings.shutdown_seconds,
            "limit_request_line": _LONGEST_LINE,
            "sendfile": False,
            "logger_class": _Logger,
            "loglevel": self.settings.log_level,
            "forwarded_allow_ips": "",
            "control_socket_disable": True,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        gc.freeze()  # Collections then skip the tables, and leave their pages shared.
        return self.app

    def _give_metrics_slot(self, arbiter: Any, worker: Any) -> None:
        if isinstance(edge := self.app.wsgi_app, Edge):
            worker.slot = edge.metrics.take_slot([other.slot for other in arbiter.WORKERS.values()])


class _Logger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.propagate = True


class _WholeReply:
    """Stands in for a socket, to send a reply's head and body in one piece.

    A proxy can retry a request whose worker died, but not once it has had the head.
    """

    def __init__(self, sock: socket.socket) -> None:
        self._sock = sock
        self._parts: list[bytes] = []
        self.sendall = self._parts.append

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sock, name)

    def flush(self) -> None:
        rest = memoryview(b"".join(self._parts))
        self._parts.clear()
        try:
            while rest:  # Not `sendall`, whose timeout would cut off a slow but steady caller.
                rest = rest[self._sock.send(rest) :]
        except TimeoutError:
            raise errors.NoMoreData from None  # On which gunicorn hangs up quietly.


class Worker(GeventWorker):  # type: ignore[misc]
    """A greenlet for each connection, so that idle and slow callers hold up nobody."""

    _next_heartbeat = 0.0

    def init_process(self) -> None:
        signal.signal(signal.SIGTERM, self.handle_exit)  # Or one that came early would be lost.
        super().init_process()

    def patch(self) -> None:
        """Leaves threads alone, since with them patched `logging` fails as Python exits."""
        monkey.patch_all(thread=False)
        self.sockets: list[Any] = [socket.socket(fileno=s.sock.detach()) for s in self.sockets]

    def handle(self, listener: Any, client: socket.socket, addr: Any) -> None:
        client.settimeout(max(_STALL_SECONDS, self.cfg.keepalive))
        AsyncWorker.handle(self, listener, client, addr)  # GeventWorker's would lift the timeout.

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        reply = _WholeReply(sock)
        try:
            super().handle_request(listener_name, req, reply, addr)
        finally:
            reply.flush()
            # A queue of long requests keeps the main loop from saying that the worker lives.
            if (now := monotonic()) > self._next_heartbeat:
                self._next_heartbeat = now + 1
                self.tmp.notify()
        gevent.sleep()  # Or a caller that always has its next request ready starves the others.

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """Answer what never reached the application as the application would."""
        status, detail = next(v for kind, v in _PROTOCOL_ERRORS.items() if isinstance(exc, kind))
        if status == 500:
            logging.getLogger(__name__).error("A request failed", exc_info=exc)
        reply = problem(status, detail)
        body = encode(reply)
        headers = [("Content-Type", PROBLEM_JSON), ("Content-Length", str(len(body)))]
        headers = self.wsgi.wsgi_app.send_off({}, status, headers, perf_counter())
        lines = [f"HTTP/1.1 {status} {reply.title}", "Connection: close", *map(": ".join, headers)]
        with suppress(OSError):
            client.sendall("\r\n".join([*lines, "", ""]).encode() + body)
