"""The API reference at /docs: Swagger UI, served from its Python package."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, send_from_directory

from robowright.web.edge import POLICY

_OURS = Path(__file__).parent / "reference_page"
_SWAGGER_UI = str(files("flask_swagger_ui") / "dist")
_ALLOWED = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; frame-ancestors 'none'"
)

reference = Blueprint("reference", __name__, url_prefix="/docs")


@reference.get("")
def page() -> Response:
    response = send_from_directory(_OURS, "index.html")
    response.headers[POLICY] = _ALLOWED
    return response


@reference.get("/<name>")
def asset(name: str) -> Response:
    return send_from_directory(_OURS if name == "start.js" else _SWAGGER_UI, name)
