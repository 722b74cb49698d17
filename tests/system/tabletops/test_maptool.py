"""The macro, line by line on a model of the little of MapTool that it uses, on the real service.

Its expressions happen to be Python too, once `assert` is renamed.
"""

import gzip
import json
import re
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests.support import ROOT, free_port

MACRO = (ROOT / "clients/maptool/robowright.mtscript").read_text(encoding="utf-8")
HIDDEN = re.compile(r"\[h(?:, if\((?P<condition>.+?)\))?: (?:(?P<name>\w+) = )?(?P<value>.+)\]")
DIALOG = re.compile(r'\[dialog5\("[^"]*", "[^"]*"\): \{\[r: (?P<name>\w+)\]\}\]')


class MacroError(Exception):
    """What `assert` puts in the chat, as HTML."""


class Text(str):
    """MapTool's + joins a string to anything."""

    def __add__(self, other):
        return Text(f"{self}{other}")


def parsed(value):
    try:
        return json.loads(value) if isinstance(value, str) else value
    except ValueError:
        return value


def post(url, body, media_type, full_response=0):
    """As OkHttp sends it for `REST.post`: no Accept header, a charset, and gzip unpacked."""
    target = urlsplit(url)
    body = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
    headers = {"Content-Type": f"{media_type}; charset=utf-8", "Accept-Encoding": "gzip"}
    connection = HTTPConnection(target.netloc, timeout=10)
    try:
        connection.request("POST", target.path, body.encode(), headers)
        reply = connection.getresponse()
        is_packed = reply.getheader("Content-Encoding") == "gzip"
        text = (gzip.decompress(reply.read()) if is_packed else reply.read()).decode()
    except OSError as error:
        return {"error": str(error)}
    finally:
        connection.close()
    if full_response:
        return json.dumps({"status": reply.status, "body": parsed(text)})
    return text if reply.status == 200 else {"error": reply.status}


def check(condition, message, _prefixed):
    if not condition:
        raise MacroError(message)


FUNCTIONS = {
    "REST": SimpleNamespace(post=post),
    "json": SimpleNamespace(
        get=lambda value, key: parsed(value)[key],
        contains=lambda value, key: isinstance(parsed(value), dict) and key in parsed(value),
        length=lambda value: len(parsed(value)),
    ),
    "replace": lambda text, pattern, replacement: re.sub(pattern, replacement, text),
    "check": check,
    "Text": Text,
}


def dialog_of(**settings):
    """The HTML that the macro shows, with some of its first lines edited."""
    variables = {}
    *lines, last = filter(None, MACRO.splitlines())
    for line in lines:
        condition, name, value = HIDDEN.fullmatch(line).groups()
        value = re.sub(r"""("[^"]*"|'[^']*')""", r"Text(\1)", value.replace("assert(", "check("))
        if eval(condition or "True", FUNCTIONS, variables):
            variables[name] = settings.get(name) or eval(value, FUNCTIONS, variables)
    return variables[DIALOG.fullmatch(last)["name"]]


def test_the_macro_works_as_it_comes(server):
    assert '<article class="robowright">' in dialog_of(service=server)


def test_the_dialog_shows_the_very_robot_that_was_generated(server, api):
    ruleset = api.path.removeprefix("/rulesets/")
    request = {"seed": 7, "fixed": {"name": "R&D <Mk 2> Gómez [r: 1d6]"}}
    html = dialog_of(service=server, ruleset=ruleset, request=json.dumps(request))
    assert (
        html == api.send("export/html", api.post("generate", request)["results"][0]["design"]).text
    )
    assert "<h1>R&amp;D &lt;Mk 2&gt; Gómez [r: 1d6]</h1>" in html


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"request": '{"<b>&": 1}'}, 'Unknown field "&lt;b>&amp;"'),
        ({"request": '{"fixed": {"arm_st": 1000}}'}, "No legal robot fits"),
        ({"ruleset": "gurps5e/v1"}, "gurps3e"),
    ],
)
def test_a_failure_is_explained_as_text(server, settings, message):
    with pytest.raises(MacroError, match=message):
        dialog_of(service=server, **settings)


def test_a_stopped_service_is_named():
    url = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(MacroError, match=f"can't be reached at {url}"):
        dialog_of(service=url)
