"""schemathesis, with all of its checks, on every operation. EXAMPLES=1000 makes a long run."""

import os

import schemathesis
from hypothesis import Phase, settings
from schemathesis.specs.openapi.checks import positive_data_acceptance

from robowright.engine.refusal import InconsistentError
from tests.support import app

EXAMPLES = int(os.environ.get("EXAMPLES", "5"))
schema = schemathesis.openapi.from_wsgi("/openapi.json", app())


@schema.parametrize()
@settings(max_examples=EXAMPLES, phases=[Phase.explicit, Phase.generate])
def test_the_service_keeps_to_its_spec(case):
    # It offers to take gzip, but does not unpack a reply that comes straight from WSGI.
    response = case.call(headers={"Accept-Encoding": "identity"})
    # JSON Schema can't say that a table's ranges must have no gaps, or that a d6 can't show 7.
    is_inconsistent = InconsistentError.CODE.encode() in response.content[:200]
    case.validate_response(
        response, excluded_checks=[positive_data_acceptance] if is_inconsistent else []
    )
