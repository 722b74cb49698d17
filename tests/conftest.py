import pytest
from hypothesis import HealthCheck, settings

from tests.support import app, serving

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def client():
    return app().test_client()


@pytest.fixture(scope="session")
def server():
    """The URL of the real service, under gunicorn."""
    with serving("--workers", "1") as url:
        yield url
