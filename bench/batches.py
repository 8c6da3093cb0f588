"""Audits and scans of large files, made by repeating public collections."""

from pathlib import Path

from measure import (
    MANSUBA,
    Setup,
    duration,
    peak_megabytes,
    row,
    side_by_side,
    speed_row,
    timed,
    wall_times,
)

PGN_EXTRACT = Path("/usr/games/pgn-extract")


def repeated(setup: Setup, name: str, content: bytes, times: int) -> Path:
    path = setup.scratch / name
    path.write_bytes(content * times)
    return path


def scans(setup: Setup, folder: Path) -> None:
    games = b"".join(
        (folder / name).read_bytes() + b"\n" for name in ("capablanca.pgn", "1001-minis.pgn")
    )
    large = repeated(setup, "large.pgn", games, 10**8 // len(games) + 1)
    small = repeated(setup, "small.pgn", games, 10**7 // len(games) + 1)
    scan = [MANSUBA, "scan", "--max", 1, "--json"]
    ours, theirs = side_by_side(
        [[*scan, large, "--jobs", 1], [PGN_EXTRACT, "-r", "--quiet", large]], None, 3
    )
    speed_row("`scan --max 1`, 100 MB", ours, "`pgn-extract -r`", theirs)
    two, one = wall_times([[*scan, large, "--jobs", jobs] for jobs in (2, 1)], 5)
    speed_row("`scan --max 1`, 100 MB, on 2 threads, wall time", two, "1 thread", one)
    memory_row("`scan --max 1`, 100 MB: peak memory", [*scan, large], [*scan, small])


def memory_row(work: str, large: list[object], small: list[object]) -> None:
    more, less = peak_megabytes(large), peak_megabytes(small)
    row(work, f"{more:.1f} MB", f"a tenth of the input {less:.1f} MB", f"{more / less:.2f}x")


def lichess(setup: Setup, table: Path) -> None:
    rows = table.read_bytes().splitlines(keepends=True)[1:]
    large = repeated(setup, "large.csv", b"".join(rows), 10**6 // len(rows) + 1)
    small = repeated(setup, "small.csv", b"".join(rows), 10**5 // len(rows) + 1)
    audit = [MANSUBA, "mate", "--json"]
    row("A million Lichess rows, all cores, wall time", duration(timed([*audit, large]).wall))
    memory_row("A million Lichess rows: peak memory", [*audit, large], [*audit, small])


def run(setup: Setup) -> None:
    if not setup.data:
        row("Needs `--data`", "")
        return
    scans(setup, setup.data / "games")
    lichess(setup, setup.data / "games/lichess-puzzles.csv")
