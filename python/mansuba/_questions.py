"""Each question, for one puzzle and for a batch."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ._answer import Answer
from ._options import MateOptions, ScanOptions, SolveOptions, TourOptions, WalkOptions, request
from ._reading import Path, Puzzle
from ._running import batch, only_answer, parts_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(
    problem: Puzzle,
    stipulation: str | None = None,
    time: float | None = None,
    **options: Unpack[SolveOptions],
) -> list[Answer]:
    """Tests a composed problem, and gives an answer for each twin and each half of a duplex.

    `stipulation` takes the place of its own, and `time` is in seconds for each part. The options
    are `twins`, `duplex`, `set_play`, `tries`, `tree`, `first`, `themes`, `limit`, `language`,
    `format`, `jobs` and `memory` (in MB). Raises `InputError`.
    """
    return parts_of(
        problem, request("solve", SolveOptions, options, stipulation=stipulation, time=time)
    )


def mate(
    position: Puzzle,
    max: int | None = None,
    time: float | None = None,
    **options: Unpack[MateOptions],
) -> Answer:
    """Finds the shortest forced mate and every key, within `max` moves: by default as stated, or 5.

    The options are `first`, `mated`, `tries`, `tree`, `themes`, `proof`, `attempt` (a line to
    judge), `language`, `format`, `jobs` and `memory`. Raises `InputError`.
    """
    return only_answer(position, request("mate", MateOptions, options, max=max, time=time))


def tour(puzzle: Puzzle, time: float | None = None, **options: Unpack[TourOptions]) -> Answer:
    """Finds the fewest moves that do every target.

    The options are `rules`, `targets` (a list of squares), `end`, `end_beside`, `ordered`,
    `avoid_attacked`, `count`, `routes` (how many to list), `attempt`, `format` and `memory`. Raises
    `InputError`.
    """
    return only_answer(puzzle, request("tour", TourOptions, options, time=time))


def walk(grid: Puzzle, time: float | None = None, **options: Unpack[WalkOptions]) -> Answer:
    """Finds the cheapest walk when each kind of toll is paid once.

    The options are `tolls` (such as `{"A": 1}`), `default_toll`, `lives`, `diagonal`, `tradeoffs`,
    `format` and `memory`. Raises `InputError`.
    """
    return only_answer(grid, request("walk", WalkOptions, options, time=time))


def solve_all(
    problems: Iterable[Puzzle] | Path,
    stipulation: str | None = None,
    time: float | None = None,
    **options: Unpack[SolveOptions],
) -> Iterator[Answer]:
    """`solve` for a file or an iterable, streamed in order on all cores. Bad input is an answer."""
    return batch(
        problems, request("solve", SolveOptions, options, stipulation=stipulation, time=time)
    )


def mate_all(
    positions: Iterable[Puzzle] | Path,
    max: int | None = None,
    time: float | None = None,
    **options: Unpack[MateOptions],
) -> Iterator[Answer]:
    """`mate` for a file or an iterable, streamed in order on all cores. Bad input is an answer."""
    return batch(positions, request("mate", MateOptions, options, max=max, time=time))


def tour_all(
    puzzles: Iterable[Puzzle] | Path, time: float | None = None, **options: Unpack[TourOptions]
) -> Iterator[Answer]:
    """`tour` for a file or an iterable, streamed in order on all cores. Bad input is an answer."""
    return batch(puzzles, request("tour", TourOptions, options, time=time))


def walk_all(
    grids: Iterable[Puzzle] | Path, time: float | None = None, **options: Unpack[WalkOptions]
) -> Iterator[Answer]:
    """`walk` for a file or an iterable, streamed in order on all cores. Bad input is an answer."""
    return batch(grids, request("walk", WalkOptions, options, time=time))


def scan(
    games: Iterable[str] | Path,
    max: int = 2,
    time: float | None = None,
    **options: Unpack[ScanOptions],
) -> Iterator[Answer]:
    """The mates within `max` moves, played or missed, in a PGN file or in PGN texts."""
    return batch(games, request("scan", ScanOptions, options, max=max, time=time))
