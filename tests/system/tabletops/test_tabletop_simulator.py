"""The script under Lua 5.2, which is Tabletop Simulator's dialect, against the real service."""

import json
import re
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.support import ROOT, Api, free_port

SCRIPT = (ROOT / "clients/tabletop-simulator/robowright.lua").read_text(encoding="utf-8")
STUB = Path(__file__).with_name("tabletop_simulator.lua")


def as_lua(value):
    if isinstance(value, dict):
        return "{" + ",".join(f"[{as_lua(k)}]={as_lua(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ",".join(map(as_lua, value)) + "}"
    if isinstance(value, str):
        return '"' + "".join(f"\\{byte:03}" for byte in value.encode()) + '"'
    return "nil" if value is None else json.dumps(value)


class Game:
    """The other end of the stub."""

    decode = staticmethod(json.loads)

    def __init__(self, notes):
        self.gm_notes = lambda: notes
        self.tabs, self.messages = [], []
        self.broadcast = self.messages.append

    def add_tab(self, title, body):
        self.tabs.append((title, body))

    def request(self, method, url, content_type, body):
        headers = {"Content-Type": content_type}
        try:
            reply = httpx.request(method, url, content=body, headers=headers, trust_env=False)
        except httpx.ConnectError:
            return {"is_error": True, "error": "Cannot connect to destination host"}
        return {
            "response_code": reply.status_code,
            "text": reply.text,
            "headers": {**reply.headers},
        }


@pytest.fixture
def click(server, tmp_path):
    def click(menu_item, notes="", **settings):
        script = SCRIPT
        for name, value in ({"service": server} | settings).items():
            (line,) = re.findall(rf"^local {name.upper()} = .*", script, re.MULTILINE)
            script = script.replace(line, f"local {name.upper()} = {as_lua(value)}")
        (tmp_path / "script.lua").write_text(script, encoding="utf-8")
        game = Game(notes)
        command = ["lua5.2", STUB, tmp_path / "script.lua", menu_item]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, **pipes, text=True) as lua:
            for line in lua.stdout:
                name, *arguments = (bytes.fromhex(field).decode() for field in line.split(","))
                print(as_lua(getattr(game, name)(*arguments)), file=lua.stdin, flush=True)
        assert lua.returncode == 0
        return game

    return click


def notebook_text(api, design):
    return api.send("export/text", design).text.replace("[", "(").replace("]", ")")


def test_the_script_works_as_it_comes(click):
    game = click("Generate robot")
    ((name, _),) = game.tabs
    assert game.messages == [f"{name} is in the notebook."]


def test_the_notebook_gets_the_very_robot_that_was_generated(click, api):
    ruleset = api.path.removeprefix("/rulesets/")
    request = {"seed": 7, "fixed": {"name": 'R&D <Mk 2> Gómez 机器人 "design":{ }} \\'}}
    design = api.post("generate", request)["results"][0]["design"]
    game = click("Generate robot", ruleset=ruleset, request=json.dumps(request))
    assert game.tabs == [(request["fixed"]["name"], notebook_text(api, design))]


def test_a_design_in_the_gm_notes_is_built_and_its_name_formats_nothing(click):
    design = {"name": "[b][ff0000]Red[-]", "cells": []}
    game = click("Build from GM notes", json.dumps(design))
    assert game.tabs == [("(b)(ff0000)Red(-)", notebook_text(Api("gurps3e"), design))]
    assert game.messages == ["(b)(ff0000)Red(-) is in the notebook."]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"request": '{"[b]": 1}'}, 'Unknown field "(b)"'),
        ({"request": '{"fixed": {"arm_st": 1000}}'}, "no legal robot fits"),
        ({"ruleset": "gurps5e/v1"}, "gurps3e"),
    ],
)
def test_a_failure_is_explained(click, settings, message):
    game = click("Generate robot", **settings)
    assert game.tabs == []
    assert message in game.messages[0]


def test_a_stopped_service_is_named(click):
    url = f"http://127.0.0.1:{free_port()}"
    assert f"can't reach {url}" in click("Generate robot", service=url).messages[0]
