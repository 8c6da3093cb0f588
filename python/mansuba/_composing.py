"""New puzzles, and versions of a problem."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from . import _core
from ._answer import Answer
from ._errors import InputError
from ._options import Resources, request
from ._reading import Puzzle, checked, records_of
from ._running import results_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


def compose(
    kind: str = "mate",
    moves: int = 2,
    *,
    count: int = 12,
    seed: int = 1,
    men: str | int | None = None,
    theme: str | Sequence[str] = (),
    targets: int | None = None,
    board: tuple[int, int] = (8, 8),
    time: float | None = None,
    **resources: Unpack[Resources],
) -> list[_core.Record]:
    """New puzzles with exactly one solution. The same arguments give the same ones.

    `kind` is "mate", "helpmate" or a tour's rules, and `men` is "KRNvKP" or their number. Raises
    `InputError` for a wish that cannot be met, and `Undecided` if a puzzle takes over `time`.
    """
    themes = theme if isinstance(theme, str) else ",".join(theme)
    wish = _core.Specification(kind, moves, "" if men is None else str(men), themes, targets, board)
    worker = request("compose", Resources, resources, time=time).worker()
    worker.compose(wish, count, seed)
    return results_of(worker)


def vary(
    problem: Puzzle,
    aim: Literal["repair", "twins", "idle"] = "repair",
    *,
    stipulation: str | None = None,
    edits: int = 1,
    take: int | None = None,
    themes: bool = False,
    time: float | None = None,
    **resources: Unpack[Resources],
) -> list[Answer]:
    """A problem's repairs, twins or idle men, the most economical first. Each answer has `edits`.

    Raises `InputError`, and `Undecided` if some version takes longer than `time`.
    """
    aims = "repair", "twins", "idle"
    if aim not in aims:
        raise InputError(f"the aim is one of {', '.join(aims)}, not {aim!r}")
    asked = request(
        "solve", Resources, resources, stipulation=stipulation, themes=themes, time=time
    )
    asking, worker = asked.asking(), asked.worker()
    record, *others = map(checked, records_of(problem, asking))
    if others:
        raise InputError("this is more than one problem", others[0].file, others[0].line)
    worker.vary(record, asking, aims.index(aim), edits, take)
    try:
        return results_of(worker, lambda found: Answer(found, asked))
    except InputError as error:
        raise InputError(error.cause, record.file, error.line or record.line) from None
