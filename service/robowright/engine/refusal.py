"""Requests that can't be answered, as opposed to designs that break a game's rules."""

from typing import NamedTuple


class Fault(NamedTuple):
    pointer: str
    detail: str


class RefusalError(ValueError):
    """A request is turned away. `code` says on what grounds, and `faults` names the fields."""

    def __init__(self, code: str, detail: str, faults: tuple[Fault, ...] = ()) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.faults = faults


class InconsistentError(RefusalError):
    """Each field is well formed, but together they make no sense."""

    CODE = "inconsistent_request"

    def __init__(self, pointer: str, detail: str) -> None:
        super().__init__(self.CODE, detail, (Fault(pointer, detail),))
        self.pointer = pointer
        self.detail = f"{pointer}: {detail}"
