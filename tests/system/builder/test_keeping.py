"""Links, files and exports."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support import Api
from tests.system.builder.driver import RULESETS, Builder, field, fill, press

NAME = "R&D <Mk 2> Gómez 机器人"


def test_a_shared_link_opens_the_same_robot_in_another_browser(builder, chromium):
    builder.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    builder.open()
    builder.start_from("sam-R.I.")
    field(builder.form, "Name").first.fill(NAME)
    builder.tool("Copy link")
    expect(builder.notice).to_contain_text("Link copied")
    with chromium.new_context() as context:
        friend = Builder(context.new_page(), builder.url)
        friend.page.goto(builder.page.evaluate("navigator.clipboard.readText()"))
        friend.shows("/points/total", 632.5)
        expect(friend.sheet.get_by_role("heading", level=2)).to_have_text(NAME)


def test_a_link_from_the_first_release_still_opens(builder):
    builder.page.goto(f"{builder.url}/#gurps3e/v1/eyJhcm1fc3QiOjIwfQ")
    builder.shows("/arm_st", 20)


@pytest.mark.parametrize(
    ("fragment", "complaint"),
    [
        ("gurps3e/v1/eyJhcm1fc3", "may have been cut short"),
        ("gurps3e/v1/WzFd", "can't be read"),
        ("traveller/v1", "no ruleset called traveller/v1"),
    ],
)
def test_a_broken_link_says_so_and_leaves_a_working_page(builder, fragment, complaint):
    builder.page.goto(f"{builder.url}/#{fragment}")
    expect(builder.notice).to_contain_text(complaint)
    expect(builder.verdict).to_have_text("Legal")


def test_a_link_with_values_of_the_wrong_kind_is_refused_field_by_field(builder):
    builder.open("gurps3e", {"cells": 3, "brain": [], "arm_st": "x", "legs": 4})
    expect(builder.form.locator(".note")).to_have_count(4)


def test_looking_at_another_ruleset_loses_nothing(builder):
    builder.open("gurps3e", {"arm_st": 20})
    for title, pointer, figure in (("GURPS 4e", "/st", 20), ("GURPS 3e", "/arm_st", 20)):
        tab = builder.page.get_by_role("link", name=title)
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")
        builder.shows(pointer, figure)
    builder.page.go_back()
    builder.shows("/cost_usd", "$5,000")


def test_a_saved_file_is_one_that_the_command_line_builds(builder):
    builder.open()
    builder.start_from("sam-R.I.")
    saved = builder.download(lambda: builder.tool("Save"))
    assert saved.suggested_filename == "sam-R.I.gurps3e.v1.json"
    command = [sys.executable, "-m", "robowright", "build", "gurps3e", saved.path()]
    assert json.loads(subprocess.check_output(command))["sheet"]["points"]["total"] == 632.5


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_saved_file_finds_its_ruleset_though_renamed_and_in_utf_16(builder, ruleset):
    builder.open(ruleset, {"name": NAME})
    text = builder.download(lambda: builder.tool("Save")).path().read_text(encoding="utf-8")
    builder.page.goto("about:blank")
    builder.open(RULESETS[RULESETS.index(ruleset) - 1])
    builder.open_file("renamed.json", text.encode("utf-16"))
    expect(builder.sheet.get_by_role("heading", level=2)).to_have_text(NAME)
    assert f"#{ruleset}/v1/" in builder.page.url


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("notes.json", b"six robots", "can't be read as JSON"),
        ("typo.json", b'{"base_sm": 1, "featurs": []}', 'Did you mean "features"?'),
        ("knight.gcs", b'{"version": 5}', "not exported by Robowright"),
    ],
)
def test_a_file_that_cannot_be_opened_says_why(builder, name, content, complaint):
    builder.open("gurps3e", {"arm_st": 20})
    builder.open_file(name, content)
    expect(builder.notice).to_contain_text(complaint)
    assert builder.design_in_address() == {"arm_st": 20}


def test_our_gcs_file_opens_again(builder):
    api = Api("gurps4e")
    design = api.get("examples")["examples"][1]["design"]
    builder.open()
    builder.open_file("robot.gcs", api.send("export/gcs", design).text.encode("utf-16"))
    expect(builder.sheet.get_by_role("heading", level=2)).to_have_text(design["name"])
    assert api.build(builder.design_in_address())["design"] == design


def test_every_export_downloads_as_the_service_writes_it(builder):
    api = Api("gurps4e")
    builder.open("gurps4e")
    fill(builder.form, {"Name": NAME})
    builder.tool("Export")
    tabs = builder.dialog.get_by_role("group", name="Format").get_by_role("button")
    for index, format in enumerate(api.get("")["export_formats"]):
        tabs.nth(index).click()
        file = builder.download(lambda: press(builder.dialog, "Download"))
        assert "Gómez 机器人" in file.suggested_filename
        assert file.path().read_bytes() == api.send(f"export/{format}", {"name": NAME}).data


def test_printing_gives_the_export_with_its_style_and_nothing_else(builder):
    builder.open("gurps3e", {"name": NAME})
    builder.tool("Export")
    title = builder.dialog.frame_locator("iframe").get_by_role("heading", name=NAME)
    expect(title).not_to_have_css("color", "rgb(0, 0, 0)")
    title.evaluate("title => { window.print = () => title.append(' printed') }")
    press(builder.dialog, "Print")
    expect(title).to_contain_text("printed")

    press(builder.dialog, "Markdown")
    expect(builder.dialog.locator("pre")).to_contain_text("Gómez")
    builder.page.emulate_media(media="print")
    on_paper = builder.page.locator("body").inner_text()
    assert on_paper.strip() == builder.dialog.locator("pre").inner_text().strip()
