"""Pages work in a browser under the Content-Security-Policy that they are served with."""

import httpx


def test_the_reference_loads_with_nothing_blocked(page, server):
    blocked = []
    page.on("console", lambda message: blocked.append(message.text))
    page.goto(f"{server}/docs")
    page.locator(".opblock-summary", has_text="/healthz").click()
    page.locator(".responses-table").first.wait_for()
    assert [text for text in blocked if "Content Security Policy" in text] == []


def test_an_html_export_keeps_its_style(page, server):
    export = httpx.post(f"{server}/rulesets/gurps3e/v1/export/html", content="{}", trust_env=False)
    headers = {name: export.headers[name] for name in ("Content-Type", "Content-Security-Policy")}
    page.route("**/export", lambda route: route.fulfill(body=export.content, headers=headers))
    page.goto(f"{server}/export")
    assert page.locator("style").evaluate("style => style.sheet.cssRules.length") > 0
