import pytest

from robowright import rulesets
from tests.support import Api


@pytest.fixture(scope="session", params=rulesets.known(), ids="/".join)
def ruleset(request):
    return rulesets.load(*request.param)


@pytest.fixture(scope="session")
def api(ruleset):
    return Api(ruleset.id, ruleset.version)
