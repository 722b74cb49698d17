"""The module's zip in Chromium, on a stubbed Foundry, with the real service on another origin."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import ROOT, Api, free_port, running, serving

NAME = "R&D <Mk 2> Gómez 机器人"
IMPORTER_URL = "**/prefix/systems/gurps/module/actor/actor-importer.js"
IMPORTER = """export class ActorImporter {
  constructor(actor) { this.actor = actor; }
  async importActorFromExternalProgram(text, fileName) {
    Object.assign(this.actor.data, { imported: JSON.parse(text), fileName });
    return %s;
  }
}"""
LOOKS = """article => [article, ...article.querySelectorAll(":not(span)")].map((element) => {
  const { color, backgroundColor, font, display, textShadow } = getComputedStyle(element);
  return [element.localName, color, backgroundColor, font, display, textShadow];
})"""

GURPS3E, GURPS4E = Api("gurps3e"), Api("gurps4e")
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def foundry(tmp_path_factory):
    """The URL of the stub, under a route prefix, with the zip unpacked as a GM would unpack it."""
    site = tmp_path_factory.mktemp("foundry")
    subprocess.run(["make", "--silent", "foundry"], cwd=ROOT, check=True)
    shutil.unpack_archive(ROOT / "clients/foundry/dist/robowright.zip", site / "prefix/modules")
    shutil.copy(Path(__file__).with_name("foundry.html"), site / "prefix/index.html")
    port = str(free_port())
    url = f"http://127.0.0.1:{port}/prefix/"
    command = [sys.executable, "-m", "http.server", port, "--bind", "127.0.0.1"]
    with running(command, url, cwd=site, stderr=subprocess.DEVNULL):
        yield url


class World:
    def __init__(self, page, foundry, service):
        self.page, self.foundry, self.service = page, foundry, service
        self.alert = page.get_by_role("alert")
        self.preview = page.locator(".robowright-preview article")

    def join(self, system="worldbuilding", role="gm"):
        self.page.goto(f"{self.foundry}?system={system}&role={role}")
        self.page.wait_for_function("window.world?.ready")
        self.set_service(self.service)

    def set_service(self, url):
        self.page.evaluate("url => world.settings['robowright.serviceUrl'] = url", url)

    def open(self, api, system="worldbuilding"):
        self.join(system)
        self.click("Robowright")
        self.choose("Ruleset", api.path)

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def click(self, label):
        self.button(label).click()
        self._settle()

    def choose(self, label, value):
        self.page.get_by_label(label, exact=True).select_option(value)
        self._settle()

    def paste(self, design):
        text = design if isinstance(design, str) else json.dumps(design)
        self.page.get_by_label("Design", exact=True).fill(text)
        self.click("Show design")

    def _settle(self):
        self.page.wait_for_selector("fieldset:enabled")

    def __getitem__(self, collection):
        return self.page.evaluate(f"world.{collection}")


@pytest.fixture
def world(page, foundry, server):
    return World(page, foundry, server)


def with_game_aid(world, succeeds="true"):
    reply = {"body": IMPORTER % succeeds, "content_type": "text/javascript"}
    world.page.route(IMPORTER_URL, lambda route: route.fulfill(**reply))
    world.open(GURPS4E, system="gurps")


@pytest.mark.parametrize(("role", "buttons"), [("gm", 1), ("player", 0)])
def test_only_the_gm_has_the_button_and_has_it_once(world, role, buttons):
    world.join(role=role)
    assert world.button("Robowright").count() == buttons


def test_an_example_becomes_a_journal_page_that_looks_like_the_export(world, api):
    example = api.get("examples")["examples"][-1]
    export = world.page.context.new_page()
    export.set_content(api.send("export/html", example["design"]).text)
    world.open(api)
    world.choose("Example", example["id"])
    world.click("Show example")
    world.click("Create journal entry")

    (entry,) = world["journal"]
    assert entry["name"] == example["design"]["name"]
    assert entry["flags"]["robowright"]["design"] == example["design"]
    for shown in (world.preview, world.page.locator(".journal-page-content article")):
        assert shown.inner_text() == export.locator("article").inner_text()
        assert shown.evaluate(LOOKS) == export.locator("article").evaluate(LOOKS)


def test_a_robot_is_generated_for_a_role_that_the_service_offers(world, api):
    world.open(api)
    role = world.page.get_by_label("Role", exact=True).locator("option").last.get_attribute("value")
    world.choose("Role", role)
    with world.page.expect_response("**/generate") as generated:
        world.click("Generate")
    assert generated.value.request.post_data_json["role"] == role
    (result,) = generated.value.json()["results"]
    expect(world.preview.locator("h1")).to_have_text(result["design"]["name"])
    design = world.page.get_by_label("Design", exact=True).input_value()
    assert json.loads(design) == result["design"]


@pytest.mark.parametrize("name", [NAME, "[<img src=x>] [[1d6]] @UUID[Actor.x] http://a.example"])
def test_a_name_stays_text_in_the_journal(world, name):
    world.open(GURPS3E)
    world.paste({"name": name})
    world.click("Create journal entry")
    assert world["journal"][0]["name"] == name
    expect(world.page.locator(".journal-page-content h1")).to_have_text(name)
    assert world.page.locator("img, .enriched").count() == 0


def test_only_structure_and_text_of_a_reply_enter_the_page(world):
    world.open(GURPS3E)
    body = '<article><h1 onclick="x()">Robot</h1><iframe srcdoc="x"></iframe></article>'
    world.page.route("**/export/html", lambda route: route.fulfill(body=body))
    world.paste({})
    assert world.preview.inner_html() == "<h1>Robot</h1><div></div>"


def test_a_pasted_result_shows_its_design_with_its_violations(world):
    world.open(GURPS3E)
    result = GURPS3E.build(arm_st=1000)
    world.paste(result)
    expect(world.preview.locator(".violations")).to_contain_text(result["violations"][0]["message"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{name:", "The design is not JSON."),
        ('{"<b>": 1, "arm_st": 0}', '/<b>: Unknown field "<b>"'),
    ],
)
def test_a_bad_design_gets_a_message_and_leaves_nothing_to_create(world, text, message):
    world.open(GURPS3E)
    world.paste({})
    world.paste(text)
    expect(world.alert).to_contain_text(message)
    assert world.button("Create journal entry").count() == 0


def test_a_gurps4e_robot_becomes_a_game_aid_actor(world):
    with_game_aid(world)
    world.paste({"name": NAME})
    world.click("Create actor")
    (actor,) = world["actors"]
    assert (actor["name"], actor["type"]) == (NAME, "character")
    assert actor["fileName"].endswith(".gcs")
    assert actor["imported"] == json.loads(GURPS4E.send("export/gcs", {"name": NAME}).text)
    expect(world.page.locator(".actor-sheet")).to_be_visible()


def test_a_failed_import_leaves_no_empty_actor(world):
    with_game_aid(world, succeeds="false")
    world.paste({})
    world.click("Create actor")
    expect(world.alert).to_contain_text("refused the file")
    assert world["actors"] == []


def test_other_rulesets_make_no_actor(world):
    with_game_aid(world)
    world.choose("Ruleset", GURPS3E.path)
    world.paste({})
    assert world.button("Create journal entry").count() == 1
    assert world.button("Create actor").count() == world.button("Save GCS file").count() == 0


@pytest.mark.parametrize("system", ["gurps", "worldbuilding"])
def test_without_the_importer_the_file_is_offered(world, system):
    world.open(GURPS4E, system)
    world.paste({"name": "Gómez 机器人"})
    assert world.button("Create actor").count() == 0
    world.click("Save GCS file")
    (file,) = world["saved"]
    assert file["name"] == "Gómez 机器人.gcs"
    assert file["text"] == GURPS4E.send("export/gcs", {"name": "Gómez 机器人"}).text


@pytest.mark.parametrize("fault", ["stopped", "no scheme", "another site"])
def test_a_wrong_address_gets_advice_and_can_be_mended(world, fault):
    stopped = f"http://127.0.0.1:{free_port()}"
    url, advice = {
        "stopped": (stopped, f"{stopped} can't be reached"),
        "no scheme": ("127.0.0.1", "must start with http://"),
        "another site": (world.foundry, "answers, but not as a Robowright service does"),
    }[fault]
    world.join()
    world.set_service(url)
    world.click("Robowright")
    expect(world.alert).to_contain_text(advice)
    expect(world.alert).to_contain_text("Configure Settings")

    world.set_service(f" {world.service}/ ")
    world.click("Try again")
    world.click("Show example")
    expect(world.preview).to_be_visible()
    expect(world.page.locator("[role=alert]")).to_be_empty()


def test_a_service_that_bars_foundrys_origin_is_told_which_to_allow(world):
    with serving("--workers", "1", "--cors-origins", "https://elsewhere.example") as url:
        world.join()
        world.set_service(url)
        world.click("Robowright")
    expect(world.alert).to_contain_text(f"calls from {world.foundry.removesuffix('/prefix/')}.")
