"""What every reply gets. It is outside Flask, so that even a crash has it."""

from collections.abc import Iterable
from dataclasses import dataclass
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from robowright.web.cors import Headers, cors_headers
from robowright.web.logs import log_request, request_id
from robowright.web.metrics import UNMATCHED, Metrics

POLICY = "Content-Security-Policy"
# An HTML export carries its style with it. A page that needs more sets a policy of its own.
_DEFAULT_POLICY = (POLICY, "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")
_SECURITY = (("X-Content-Type-Options", "nosniff"), ("Referrer-Policy", "no-referrer"))


@dataclass(frozen=True)
class Edge:
    app: WSGIApplication
    origins: tuple[str, ...]
    metrics: Metrics

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()

        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            headers = self.send_off(environ, int(status[:3]), headers, started)
            return start_response(status, headers, exc_info)

        return self.app(environ, start)

    def send_off(
        self, environ: WSGIEnvironment, status: int, headers: Headers, started: float
    ) -> Headers:
        """Count and log a reply, and complete its headers."""
        seconds = perf_counter() - started
        rule = getattr(environ.get("werkzeug.request"), "url_rule", None)
        self.metrics.count(rule.rule if rule else UNMATCHED, status, seconds)
        id = request_id(environ)
        log_request(environ, id, status, seconds)
        own_policy = POLICY in dict(headers)
        return [
            *headers,
            *cors_headers(environ, self.origins),
            *_SECURITY,
            *(() if own_policy else (_DEFAULT_POLICY,)),
            ("X-Request-Id", id),
        ]
