"""Which pages may call the service. Credentials are never allowed."""

from wsgiref.types import WSGIEnvironment

Headers = list[tuple[str, str]]

_EXPOSED = (
    "Access-Control-Expose-Headers",
    "ETag, Content-Disposition, Allow, Retry-After, X-Request-Id",
)
_ANYONE = [("Access-Control-Allow-Origin", "*"), _EXPOSED]
_VARY = ("Vary", "Origin")
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS"),
    ("Access-Control-Allow-Headers", "*"),
    ("Access-Control-Allow-Private-Network", "true"),
    ("Access-Control-Max-Age", "86400"),
]


def cors_headers(environ: WSGIEnvironment, origins: tuple[str, ...]) -> Headers:
    """`origins` narrows who may call; none means anyone."""
    if not origins:
        headers = _ANYONE
    elif (origin := environ.get("HTTP_ORIGIN", "")) in origins:
        headers = [("Access-Control-Allow-Origin", origin), _EXPOSED, _VARY]
    else:
        headers = [_VARY]
    return headers + _PREFLIGHT if environ.get("REQUEST_METHOD") == "OPTIONS" else headers
