import json
import re

import pytest

from tests.support import ROOT, app


@pytest.fixture(scope="module")
def spec():
    return app().test_client().get("/openapi.json").json


def test_the_committed_spec_is_the_served_one(spec):
    committed = json.loads((ROOT / "openapi/openapi.json").read_bytes())
    is_current = committed == spec
    assert is_current, "Run `make generate`."
    assert spec["openapi"].startswith("3.1")


def test_every_operation_has_its_own_id_and_an_example(spec):
    operations = [operation for path in spec["paths"].values() for operation in path.values()]
    assert len({operation["operationId"] for operation in operations}) == len(operations)
    for operation in operations:
        exchange = operation.get("requestBody") or operation["responses"]["200"]
        assert all("example" in content for content in exchange["content"].values())


def test_every_record_and_field_is_described(spec):
    for name, schema in spec["components"]["schemas"].items():
        assert not re.search(r"[a-z]\d$", name.removesuffix("V1")), f"{name} is declared twice"
        if "properties" in schema:
            assert schema["description"], name
            assert all(field["description"] for field in schema["properties"].values()), name


def test_the_reference_page_loads_only_from_the_service(client):
    with client.get("/docs") as page:
        assets = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert len(assets) == 4
    for asset in assets:
        with client.get(asset) as response:
            assert (asset[:6], response.status_code) == ("/docs/", 200)


def test_options_keep_the_order_that_they_are_written_in(client):
    schemas = client.get("/openapi.json").json["components"]["schemas"]
    assert schemas["Origin"]["enum"] == ["printed", "external", "unverified", "house"]
