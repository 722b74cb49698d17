"""The packed TypeScript client, installed by itself, under strict tsc and on the real server."""

import json
import subprocess

import pytest

from tests.support import ROOT, app

CLIENTS = ROOT / "clients"
PRELUDE = """
import { connect, RefusalError, unwrap, type Schemas } from "robowright-client";
const client = connect(%s);
const print = (value: unknown) => console.log(JSON.stringify(value));
// tsc holds the reply that the test expects to the type that the client gives.
const expecting = async <T>(call: Promise<T>, _reply: NoInfer<T>) => print(await call);
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, (done.stdout + done.stderr)[:4000]
    return done.stdout


@pytest.fixture(scope="module")
def printed_by(tmp_path_factory, server):
    """Compiles and runs a script in a project that has only the client, and gives its output."""
    project = tmp_path_factory.mktemp("project")
    (project / "package.json").write_text('{"type": "module"}')
    run("npm", "pack", "--workspace", "typescript", "--pack-destination", project, cwd=CLIENTS)
    run("npm", "install", "--prefer-offline", *project.glob("*.tgz"), cwd=project)

    def printed_by(script):
        (project / "main.ts").write_text(PRELUDE % json.dumps(server) + script, encoding="utf-8")
        flags = ["--strict", "--module", "nodenext", "--target", "es2022"]
        run(CLIENTS / "node_modules/.bin/tsc", *flags, "main.ts", cwd=project)
        return [json.loads(line) for line in run("node", "main.js", cwd=project).splitlines()]

    return printed_by


def check(printed_by, calls):
    """Each call, given as (method, path, body, query), gets the reply that the service gives."""
    lines, replies = [], []
    for method, path, body, query in calls:
        response = app().test_client().open(path, method=method, json=body, query_string=query)
        assert response.status_code == 200, path
        options = {} if body is None else {"body": body}
        if query:
            options["params"] = {"query": query}
        if not response.is_json:
            options["parseAs"] = "text"
        replies.append(response.json if response.is_json else response.text)
        call = f"unwrap(client.{method}({json.dumps(path)}, {json.dumps(options)}))"
        lines.append(f"await expecting({call}, {json.dumps(replies[-1])});")
    assert printed_by("\n".join(lines)) == replies


def test_the_workspace_passes_strict_tsc():
    assert "error" not in run("npm", "run", "check", cwd=CLIENTS)


def test_every_operation_takes_its_example(printed_by, client):
    calls = []
    for path, operations in client.get("/openapi.json").json["paths"].items():
        for method, operation in operations.items():
            body = operation.get("requestBody")
            example = body and body["content"]["application/json"]["example"]
            calls.append((method.upper(), path, example, {}))
    check(printed_by, calls)


def test_every_example_of_every_ruleset_builds_with_its_working(printed_by, client):
    calls = [
        ("POST", f"{ruleset['path']}/build", example["design"], {"explain": True})
        for ruleset in client.get("/rulesets").json["rulesets"]
        for example in client.get(f"{ruleset['path']}/examples").json["examples"]
    ]
    check(printed_by, calls)


def test_defaults_may_be_left_out_and_mistakes_do_not_compile(printed_by):
    script = """
        const design: Schemas["Gurps3eV1Design"] = { arm_st: 20, brain: { mind: "neural_net" } };
        const { sheet } = await unwrap(client.POST("/rulesets/gurps3e/v1/build", { body: design }));
        print(sheet.arm_st satisfies number);
        // @ts-expect-error
        design.brain = { mind: "positronic" };
        // @ts-expect-error
        sheet.wingspan;
    """
    assert printed_by(script) == [20]


def test_a_refusal_carries_its_problem_even_where_text_was_asked_for(printed_by):
    script = """
        const options = { body: { tech_level: 3 }, parseAs: "text" } as const;
        await unwrap(client.POST("/rulesets/gurps3e/v1/export/html", options)).catch((error) => {
          if (!(error instanceof RefusalError)) throw error;
          print([error.status, error.problem?.errors?.[0].pointer]);
        });
    """
    assert printed_by(script) == [[422, "/tech_level"]]


def test_a_proxys_error_page_is_a_refusal_too(printed_by):
    script = """
        const fetch = async () => new Response("<h1>Bad Gateway</h1>", { status: 502 });
        await unwrap(client.GET("/healthz", { fetch })).catch((error: RefusalError) => {
          print([error.status, error.problem ?? null]);
        });
    """
    assert printed_by(script) == [[502, None]]
