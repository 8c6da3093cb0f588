from __future__ import annotations

import json
from typing import Any, NamedTuple

from . import _core
from ._options import Request

# It takes a third less time than `json.loads`, which also looks for blanks around the text.
_decode = json.JSONDecoder().raw_decode


class _Stored(NamedTuple):
    """What is left of a `Found` in a pickle."""

    json: str
    record: _core.Record
    part: int
    verdicts: str
    summary: str
    svg: str | None
    certificate: str | None


def _unpickled(version: int, stored: tuple[Any, ...], call: str, options: dict[str, Any]) -> Answer:
    if version != 1:
        raise ValueError(f"this answer was pickled in format {version}, by a later release")
    return Answer(_Stored(*stored), Request(call, options))


class Answer:
    """What was found for one puzzle, or for one part of a problem.

    Its attributes are the fields of the command's JSON. Those below are None where the answer lacks
    them. `status` is "solved", "none" (proved to have no solution), "undecided" or "invalid". Moves
    are UCI strings, as `chess.Board.push_uci` takes them.
    """

    __slots__ = ("_fields", "_found", "_request")

    status: str
    stopped_by: str | None
    error: str | None
    id: str | None
    fen: str | None
    stipulation: str | None
    part: str | None
    verdict: str | None
    claim: str | None
    objection: str | None
    illegal: str | None
    moves: float | None
    keys: list[str] | None
    solution: list[str] | None
    solutions: list[list[str]] | None
    solution_count: int | None
    cooks: list[Any] | None
    mated_in: int | None
    no_mate_within: int | None
    lower_bound: float | None
    upper_bound: float | None
    themes_found: list[str] | None
    themes: list[str] | None
    rating: int | None
    difficulty: int | None
    duplicate_of: int | None
    edits: list[str] | None
    count: int | None
    toll: int | None
    path: list[list[int]] | None
    warnings: list[str] | None

    def __init__(self, found: _core.Found | _Stored, request: Request) -> None:
        self._found = found
        self._request = request
        self._fields: dict[str, Any] | None = None

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON object. A list of them makes a `pandas.DataFrame`."""
        fields: dict[str, Any] = _decode(self._found.json)[0]
        return fields

    @property
    def puzzle(self) -> _core.Record:
        """The record that was solved, which any question takes."""
        return self._found.record

    @property
    def verdicts(self) -> list[str]:
        """All findings, by the names that the command's `--only` takes."""
        return self._found.verdicts.split()

    @property
    def svg(self) -> str | None:
        """A diagram with the solution. None for an invalid record."""
        return self._found.svg

    @property
    def certificate(self) -> str | None:
        """Of a mate that was found with `proof=True`, for `verify`."""
        return self._found.certificate

    def __getattr__(self, name: str) -> Any:
        if name in Answer.__slots__ or name.startswith("__"):
            raise AttributeError(name)
        if self._fields is None:
            self._fields = self.to_dict()
        if name in self._fields or name in Answer.__annotations__:
            return self._fields.get(name)
        raise AttributeError(f"this answer has no field {name!r}")

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.to_dict()})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Answer) and self._found.json == other._found.json

    def __hash__(self) -> int:
        return hash(self._found.json)

    def __str__(self) -> str:
        return self._found.summary

    def __repr__(self) -> str:
        names = "id edits status stopped_by error verdict claim moves toll keys solution_count"
        fields = self.to_dict()
        shown = (f"{name}={fields[name]!r}" for name in names.split() if name in fields)
        return f"Answer({', '.join(shown)})"

    def _repr_svg_(self) -> str | None:
        return self.svg

    def __reduce__(self) -> tuple[Any, ...]:
        stored = tuple(getattr(self._found, name) for name in _Stored._fields)
        return _unpickled, (1, stored, *self._request)
