"""CORS headers on every reply, outside Flask so that even a crash has them."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_EXPOSED = ("Access-Control-Expose-Headers", "ETag, Content-Disposition, Allow")
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS"),
    ("Access-Control-Allow-Headers", "*"),
    ("Access-Control-Allow-Private-Network", "true"),
    ("Access-Control-Max-Age", "86400"),
]


def with_cors(app: WSGIApplication, origins: tuple[str, ...]) -> WSGIApplication:
    """`origins` narrows who may call; none means anyone. Credentials are never allowed."""

    def allowing(origin: str | None) -> list[tuple[str, str]]:
        if not origins:
            return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
        if origin and origin in origins:
            return [("Access-Control-Allow-Origin", origin), _EXPOSED, ("Vary", "Origin")]
        return [("Vary", "Origin")]

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        extra = allowing(environ.get("HTTP_ORIGIN"))
        if environ["REQUEST_METHOD"] == "OPTIONS":
            extra += _PREFLIGHT

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            return start_response(status, headers + extra, exc_info)

        return app(environ, start)

    return wrapped
