"""What a released version answered, it answers still. Fields may be added."""

import os

import httpx
import pytest

from robowright import rulesets
from tests.released.record import stored
from tests.support import Api, assert_subset, serving

versions = pytest.mark.parametrize("version", rulesets.known(), ids="/".join)


@versions
def test_stored_designs_and_seeds_replay(version):
    lines = stored(*version)
    assert lines, "Run `python -m tests.released.record`."
    for line in lines:
        assert_subset(line["reply"], Api(*version).post(line["operation"], line["request"]))


@pytest.fixture(scope="module")
def other_process():
    with serving("--workers", "1", env=os.environ | {"PYTHONHASHSEED": "1"}) as url:
        yield url


@versions
def test_another_process_gives_the_same_bytes(version, other_process):
    api = Api(*version)
    with httpx.Client(base_url=other_process + api.path, timeout=60) as http:
        for line in stored(*version):
            name, request = line["operation"], line["request"]
            assert http.post(name, json=request).content == api.send(name, request).data
