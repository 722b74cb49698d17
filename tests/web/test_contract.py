"""schemathesis, with all of its checks, on every operation. EXAMPLES=1000 makes a long run."""

import os

import schemathesis
from hypothesis import Phase, settings
from schemathesis.specs.openapi.checks import positive_data_acceptance

from robowright.engine.refusal import InconsistentError
from tests.support import app

EXAMPLES = int(os.environ.get("EXAMPLES", "5"))
schema = schemathesis.openapi.from_wsgi("/openapi.json", app())


def without_noise(value):
    """The service reads 100.00000000000001 as 100, which JSON Schema counts as past a limit."""
    if isinstance(value, dict):
        return {key: without_noise(item) for key, item in value.items()}
    if isinstance(value, list):
        return [*map(without_noise, value)]
    if isinstance(value, float) and float(f"{value:.15g}") == round(value, 4):
        return round(value, 4)
    return value


@schema.parametrize()
@settings(max_examples=EXAMPLES, phases=[Phase.explicit, Phase.generate])
def test_the_service_keeps_to_its_spec(case):
    if (body := without_noise(case.body)) != case.body:
        case.body = body  # schemathesis then judges anew whether the case fits the schema.
    # It offers to take gzip, but does not unpack a reply that comes straight from WSGI.
    response = case.call(headers={"Accept-Encoding": "identity"})
    # JSON Schema can't say that a table's ranges must have no gaps, or that a d6 can't show 7.
    is_inconsistent = InconsistentError.CODE.encode() in response.content[:200]
    case.validate_response(
        response, excluded_checks=[positive_data_acceptance] if is_inconsistent else []
    )
