import pytest

from tests.system.builder.driver import Builder


@pytest.fixture
def builder(page, server):
    """Any test fails if the page breaks its Content-Security-Policy or calls another host."""
    messages, urls = [], []
    page.on("console", lambda message: messages.append(message.text))
    page.on("request", lambda request: urls.append(request.url))
    yield Builder(page, server)
    assert [text for text in messages if "Failed to load resource" not in text] == []
    assert [url for url in urls if not url.startswith(f"{server}/")] == []
