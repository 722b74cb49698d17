"""Running the application under gunicorn."""

from typing import Any

from gunicorn.app.base import BaseApplication

from robowright.settings import Settings


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        super().__init__()

    def load_config(self) -> None:
        self.cfg.set("bind", f"{self.settings.host}:{self.settings.port}")
        self.cfg.set("workers", self.settings.workers)
        self.cfg.set("worker_class", "gevent")

    def load(self) -> Any:
        from robowright.web.app import create_app  # noqa: PLC0415 - after gevent has patched

        return create_app(self.settings)
