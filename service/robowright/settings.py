"""How the server is set up. `robowright serve` has a flag and a variable for each setting."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 2
    cors_origins: tuple[str, ...] = ()
    log_level: str = "info"
    idle_seconds: int = 5
    shutdown_seconds: int = 20
