"""The packages work when installed, away from the checkout."""

import re
import subprocess
import venv

import httpx
import pytest

from robowright import rulesets
from tests.support import ROOT, free_port, running


def environment(folder, *requirements):
    venv.create(folder, with_pip=True)
    pins = ROOT / "requirements/dev.txt"
    subprocess.run([folder / "bin/pip", "install", "-q", "-c", pins, *requirements], check=True)
    return folder / "bin"


@pytest.fixture(params=["wheel", "git"])
def source(request, tmp_path):
    if request.param == "git":
        return f"git+{ROOT.as_uri()}"
    pip = ROOT / ".venv/bin/pip"
    subprocess.run([pip, "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT], check=True)
    return next(tmp_path.glob("*.whl"))


def test_the_service_serves_from_an_install(source, tmp_path):
    command = environment(tmp_path / "env", source) / "robowright"
    url = f"http://127.0.0.1:{free_port()}"
    design = (ROOT / "tests/rulesets/gurps3e/v1/sam-ri.json").read_bytes()
    with running([command, "serve", "--port", url.rpartition(":")[2]], url, cwd=tmp_path):
        result = httpx.post(f"{url}/rulesets/gurps3e/v1/build?explain=true", content=design).json()
        assert result["sheet"]["points"]["total"] == 632.5
        assert result["explanation"]
        assert len(httpx.get(f"{url}/rulesets").json()["rulesets"]) == len(rulesets.known())
        for path in ("/", "/docs", "/openapi.json"):
            assert httpx.get(url + path, timeout=30).status_code == 200


def test_the_readmes_example_runs_on_the_python_client_alone(server, tmp_path):
    python = environment(tmp_path / "env", ROOT / "clients/python") / "python"
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", readme, re.DOTALL)[1]
    code = example.replace("http://127.0.0.1:8000", server)
    printed = subprocess.run([python, "-c", code], capture_output=True, check=True, cwd=tmp_path)
    assert printed.stdout == b"True 98.75\n"
