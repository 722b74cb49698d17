"""How the server is set up. Each setting has a variable: `port` is `ROBOWRIGHT_PORT`."""

import os
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 2
    cors_origins: tuple[str, ...] = ()

    @classmethod
    def from_environment(cls) -> Self:
        origins = os.environ.get("ROBOWRIGHT_CORS_ORIGINS", "").replace(",", " ").split()
        return cls(cors_origins=tuple(origin.rstrip("/") for origin in origins))
