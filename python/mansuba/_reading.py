"""Files, text and boards become records."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Protocol, Union

from . import _core
from ._core import Record
from ._errors import InputError
from ._options import Request


class HasFen(Protocol):
    def fen(self) -> str:
        ...


Path = Union[str, "os.PathLike[str]"]
Puzzle = Union[str, Record, HasFen]


def checked(record: Record) -> Record:
    if record._error is not None:
        raise InputError(record._error, record.file, record.line)
    return record


class Reader(Iterator[Record]):
    """The records of a file, as they are read.

    A bad one raises `InputError`, and the next call goes on. A batch answers it as invalid.
    """

    def __init__(
        self, path: Path, request: Request, encoding: str = "", duplicates: bool = False
    ) -> None:
        worker = _core.Worker(None, 1, 1, False)
        worker.read(os.fsencode(path), request.asking(), encoding, duplicates)
        self._worker = worker
        self._cut: _core.Entries | None = None

    def _entries(self) -> _core.Entries | None:
        """Some that are not yet parsed, or None at the end."""
        while not self._cut:
            self._cut = self._worker.take()
            if self._cut is None:
                break
        return self._cut

    def _next_record(self) -> Record | None:
        """It may have an error."""
        while entries := self._entries():
            if record := entries.next_record():
                return record
        return None

    def __next__(self) -> Record:
        record = self._next_record()
        if record is None:
            raise StopIteration
        return checked(record)


def read(
    path: Path,
    *,
    format: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
    duplicates: bool = False,
) -> Reader:
    """The puzzles of a file in any format that the command reads, also packed.

    `duplicates` sets `duplicate_of` in each record that repeats an earlier one.
    """
    request = Request("any", {"format": format, "language": language})
    return Reader(path, request, encoding or "", duplicates)


def records_of(puzzle: Puzzle, asking: _core.Asking, number: int = 1) -> list[Record]:
    """A text may have several. Bad input gives a record with an error."""
    if isinstance(puzzle, Record):
        return [_core.posed(puzzle, asking)]
    if isinstance(puzzle, str):
        text = puzzle
    elif callable(getattr(puzzle, "fen", None)):
        # Its FEN would pass for one of ordinary chess.
        variant = (
            "chess960"
            if getattr(puzzle, "chess960", False)
            else getattr(puzzle, "uci_variant", "chess")
        )
        if variant != "chess":
            return [_core.invalid(f"the variant {variant!r} is not supported", number)]
        text = puzzle.fen()
    else:
        raise TypeError(f"expected text, a record or a board, not {type(puzzle).__name__}")
    return _core.parse(text.encode(errors="replace").decode(), asking, number)
