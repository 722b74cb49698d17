"""Whole designs with known, model-worked answers."""

import json
from pathlib import Path

import pytest

from tests.support import Api, assert_subset

api = Api("gurps4e")
CASES = json.loads((Path(__file__).parent / "cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    assert_subset(case["expect"], api.build(case["design"]))
