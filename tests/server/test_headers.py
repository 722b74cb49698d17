import pytest

from robowright.settings import Settings
from robowright.web.app import create_app

V1 = "/rulesets/gurps3e/v1"


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("GET", "/healthz", None, 200),
        ("GET", "/metrics", None, 200),
        ("POST", f"{V1}/export/html", "{}", 200),
        ("POST", f"{V1}/build", "{", 400),
        ("GET", "/nowhere", None, 404),
        ("GET", f"{V1}/build", None, 405),
    ],
)
def test_every_reply_has_the_headers(client, method, path, body, status):
    response = client.open(path, method=method, data=body)
    assert response.status_code == status
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert response.headers["Referrer-Policy"] == "no-referrer"
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert "X-Request-Id" in response.headers["Access-Control-Expose-Headers"]


def test_a_page_keeps_its_own_policy(client):
    with client.get("/docs") as response:
        (policy,) = response.headers.getlist("Content-Security-Policy")
    assert policy.startswith("default-src 'self';")


def test_origins_narrow_who_may_call():
    client = create_app(Settings(cors_origins=("https://vtt.example",))).test_client()
    allowed, other = (
        client.options(f"{V1}/build", headers={"Origin": origin}).headers
        for origin in ("https://vtt.example", "https://other.example")
    )
    assert allowed["Access-Control-Allow-Origin"] == "https://vtt.example"
    assert "POST" in allowed["Access-Control-Allow-Methods"]
    assert "Access-Control-Allow-Origin" not in other
    assert allowed["Vary"] == other["Vary"] == "Origin"


def test_each_request_gets_an_id_of_its_own(client):
    assert len({client.get("/healthz").headers["X-Request-Id"] for _ in range(20)}) == 20


@pytest.mark.parametrize(
    ("given", "kept"),
    [("game-7.turn:2", True), ("a" * 64, True), ("a" * 65, False), ("a b", False)],
)
def test_a_callers_id_is_kept_if_it_is_plain(client, given, kept):
    response = client.get("/healthz", headers={"X-Request-Id": given})
    assert (response.headers["X-Request-Id"] == given) is kept
