"""generate and optimize, over HTTP."""

import json
from statistics import median

from robowright.engine.limits import MAX_ROBOTS
from robowright.wire.codec import encode
from tests.benchmarks.load import Call, one_worker, timed_send
from tests.benchmarks.optimize_requests import MAKERS, optimize_requests
from tests.benchmarks.report import table, verdict

GENERATE_SECONDS = {"gamma-world": 1}
OPTIMIZE_SEED = 20_270_102
"""Not the seed of the requests that the searches were tuned on."""


def main(rulesets, quick):
    with one_worker() as server:
        rows = [_generating(server, ruleset, 1 if quick else 3) for ruleset in rulesets]
        table(f"generate of {MAX_ROBOTS:,} robots", ("Ruleset", "s", "Target", ""), rows)
        count = 5 if quick else 50
        rows = [_optimizing(server, ruleset, count) for ruleset in rulesets if ruleset.id in MAKERS]
    heads = ("Ruleset", "Median ms, under 100", "Slowest ms, under 2,000", "Conflicts", "Proven")
    table(f"optimize over {count} varied requests", (*heads, ""), rows)


def _ask(server, ruleset, operation, request):
    call = Call(f"{ruleset.path}/{operation}", encode(request))
    seconds, (status, reply) = timed_send(server, call)
    assert status == 200, reply
    return seconds, json.loads(reply)


def _generating(server, ruleset, repeats):
    times = []
    for seed in range(repeats):
        seconds, reply = _ask(server, ruleset, "generate", {"seed": seed, "count": MAX_ROBOTS})
        assert len(reply["results"]) == MAX_ROBOTS
        times.append(seconds)
    target = GENERATE_SECONDS.get(ruleset.id, 2)
    return ruleset.id, median(times), f"under {target}", verdict(median(times) < target)


def _optimizing(server, ruleset, count):
    """A conflict counts as proven only if it is certain that no robot meets the bounds."""
    requests = optimize_requests(ruleset.id, count, OPTIMIZE_SEED)
    answers = [_ask(server, ruleset, "optimize", request) for request in requests]
    times = [1000 * seconds for seconds, _ in answers]
    conflicts = [reply["conflict"] for _, reply in answers if reply["conflict"]]
    proven = sum(reply["proven_optimal"] for _, reply in answers)
    proven += sum(conflict["proven"] for conflict in conflicts)
    met = median(times) < 100 and max(times) < 2000 and proven >= 0.9 * count
    return ruleset.id, median(times), max(times), len(conflicts), proven, verdict(met)
