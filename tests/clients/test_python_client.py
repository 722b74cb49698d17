"""The generated client, against the real server."""

import asyncio
import json

import pytest
from robowright_client import Client
from robowright_client.api.gurps3e_v1 import gurps3e_v1_build
from robowright_client.models import Gurps3EV1Design, Problem

from tests.support import app, module_for

SPEC = app().test_client().get("/openapi.json").json
OPERATIONS = [operation for path in SPEC["paths"].values() for operation in path.values()]


@pytest.fixture
def client(server):
    with Client(server, raise_on_unexpected_status=True) as client:
        yield client


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation["operationId"])
def test_every_operation_takes_its_example_and_loses_nothing_of_the_reply(client, operation):
    module = module_for(operation["tags"][0], operation["operationId"])
    arguments = {}
    if body := operation.get("requestBody"):
        model = module.sync.__annotations__["body"]
        arguments["body"] = model.from_dict(body["content"]["application/json"]["example"])
    response = module.sync_detailed(client=client, **arguments)
    assert response.status_code == 200
    if isinstance(response.parsed, str):
        assert response.parsed == response.content.decode()
    else:
        assert response.parsed.to_dict() == json.loads(response.content)


@pytest.mark.parametrize("tag", [tag["name"] for tag in SPEC["tags"][1:]])
def test_every_example_builds_with_its_working(client, tag):
    examples = module_for(tag, f"{tag}_examples").sync(client=client).examples
    for example in examples:
        build = module_for(tag, f"{tag}_build")
        response = build.sync_detailed(client=client, body=example.design, explain=True)
        assert response.parsed.legal
        assert response.parsed.to_dict() == json.loads(response.content)


def test_async(server):
    async def build():
        async with Client(server) as client:
            return await gurps3e_v1_build.asyncio(client=client, body=Gurps3EV1Design(arm_st=20))

    assert asyncio.run(build()).sheet.arm_st == 20


def test_a_refusal_is_a_typed_problem(client):
    problem = gurps3e_v1_build.sync(client=client, body=Gurps3EV1Design(tech_level=3))
    assert isinstance(problem, Problem)
    assert problem.errors[0].pointer == "/tech_level"
