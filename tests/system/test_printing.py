"""The HTML stat block in a real browser."""

import re


def test_every_example_stands_alone_and_prints_on_one_page(page, api):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    for example in api.get("examples")["examples"]:
        page.set_content(api.send("export/html", example["design"]).text)
        for paper in ("A4", "Letter"):
            pages = re.findall(rb"/Type /Page\b", page.pdf(format=paper))
            assert len(pages) == 1, (example["id"], paper)
    assert fetched == []


def test_the_longest_name_does_not_widen_a_phones_page(page, api):
    page.set_viewport_size({"width": 320, "height": 640})
    page.set_content(api.send("export/html", {"name": "W" * 120}).text)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
