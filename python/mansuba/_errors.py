from __future__ import annotations

from typing import Any


class InputError(ValueError):
    """Input that cannot be read, or that makes no sense. `line` is 0 where there is none."""

    def __init__(self, cause: str, file: str = "", line: int = 0) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}: {self.cause}" if place else self.cause


class Undecided(Exception):
    """A budget ran out before a list was complete. `found` is its proved part."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.found: list[Any] = []
