"""The builder, as a user works it: by the names of its controls."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode

from playwright.sync_api import expect

from robowright import rulesets

RULESETS = [ruleset.id for ruleset in rulesets.load_all()]
PHONE = {"width": 360, "height": 740}

expect.set_options(timeout=20_000)


def link(ruleset, design=None):
    encoded = urlsafe_b64encode(json.dumps(design).encode()).decode().rstrip("=")
    return f"#{ruleset}/v1/{encoded}" if design else f"#{ruleset}/v1"


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def group(scope, name):
    return scope.get_by_role("group", name=name, exact=True)


def field(scope, label):
    return scope.get_by_label(label, exact=True).and_(scope.locator("input, select, textarea"))


def fill(scope, values):
    """Sets each control, by its label, to a number, a text, an option's label or a switch."""
    for label, value in values.items():
        control = field(scope, label)
        if isinstance(value, bool):
            control.set_checked(value)
        elif control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(label=value)
        else:
            control.fill(str(value))


def offer(scope, label):
    return scope.locator(".offer").filter(has=scope.page.locator(f'b:text-is("{label}")'))


class Builder:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.form, self.sheet = page.locator("#design"), page.locator("#sheet")
        self.dialog = page.get_by_role("dialog")
        self.verdict = self.sheet.get_by_role("status")
        self.notice = page.locator(".notice")

    def open(self, ruleset="gurps3e", design=None):
        self.page.goto(f"{self.url}/{link(ruleset, design)}")
        self.settle()

    def settle(self):
        expect(self.sheet).to_have_attribute("aria-busy", "false")

    def tool(self, name):
        press(self.page.locator(".toolbar"), name)

    def start_from(self, name):
        self.tool("Examples")
        press(self.dialog, f"Use {name}")
        expect(self.sheet.get_by_role("heading", level=2)).to_have_text(name)

    def figure(self, pointer):
        return self.sheet.locator(f'[data-pointer="{pointer}"]').first

    def shows(self, pointer, text):
        expect(self.figure(pointer)).to_have_text(str(text))

    def design_in_address(self):
        encoded = self.page.evaluate("location.hash").split("/")[2]
        return json.loads(urlsafe_b64decode(f"{encoded}=="))

    def download(self, action):
        with self.page.expect_download() as download:
            action()
        return download.value

    def open_file(self, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.tool("Open")
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})
