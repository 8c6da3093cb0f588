"""Endgame tables, long mates and certificates."""

import re
import statistics
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations_with_replacement
from pathlib import Path

from mate import STOCKFISH, problems
from measure import (
    BIN,
    MANSUBA,
    Setup,
    duration,
    peak_megabytes,
    row,
    side_by_side,
    speed_row,
    timed,
)
from peers import MATEFISH_OPTIONS, UciEngine


def materials(men: int, kinds: str) -> list[str]:
    """Every set of men beside the kings in which White has at least as many as Black."""
    return [
        "".join(white + black)
        for count in range(men // 2)
        for white in combinations_with_replacement(kinds, men - 2 - count)
        for black in combinations_with_replacement(kinds.lower(), count)
    ]


def position_with(men: str) -> str:
    white = "".join(filter(str.isupper, men))
    black = men[len(white) :] or "1"
    return f"8/5{black}2/4k3/8/8/8/1{white}{7 - len(white)}/K7 w - -".replace("512", "8")


def slowest_ending(work: str, sets: list[str]) -> None:
    """With `dm 0` a process needs White's table, and unless White wins, Black's too."""
    commands = {
        men: [MANSUBA, "mate", f"{position_with(men)} dm 0;", "--max", 1, "--jobs", 1]
        for men in sets
    }
    times = {men: timed(command) for men, command in commands.items()}
    if any(run.status >> 8 == 3 for run in times.values()):
        raise RuntimeError(f"undecided: {work}")
    men = max(times, key=lambda name: times[name].processor)
    figure = f"{duration(times[men].processor)}, {peak_megabytes(commands[men]):.0f} MB"
    row(f"{work}, from cold: the slowest of {len(sets)} sets ({men})", figure)


def endgames(setup: Setup) -> None:
    slowest_ending("Four men without pawns", materials(4, "QRBN"))
    slowest_ending(
        "Four men with pawns", [men for men in materials(4, "QRBNP") if "P" in men.upper()]
    )
    slowest_ending("Five men without pawns", materials(5, "QRBN"))


def certificates(setup: Setup, work: str, arguments: list[object]) -> None:
    path = setup.scratch / "proof"
    finding: list[object] = [MANSUBA, "mate", *arguments, "--jobs", 1]
    timed([*finding, "--proof", path])
    checking, searching = side_by_side([[MANSUBA, "verify", path], finding], None, 3)
    size = f"{path.stat().st_size / 1e3:,.0f} kB"
    speed_row(f"Checking {work} ({size})", checking, "the search alone", searching)


def solving_seconds(program: Path, fen: str, moves: int, limit: float, *flags: str) -> float | None:
    times = timed([program, "mate", fen, "--max", moves, "--time", limit, "--jobs", 1, *flags])
    return times.processor if times.status == 0 else None


def against_baseline(setup: Setup) -> None:
    certificates(
        setup, "a mate in 30 by bishop and knight", ["8/8/8/4k3/8/8/8/KBN5 w", "--max", 30]
    )
    if not setup.data:
        return
    certificates(setup, "the composed mates in 2 to 5", [setup.data / "mate/composed.epd"])
    if not setup.baseline:
        return
    programs = MANSUBA, setup.baseline
    long = problems(setup.data / "mate/long.epd")
    limit = 10
    pairs = [
        [solving_seconds(program, fen, n, limit) for program in programs]
        for fen, n in long
        if n <= 9
    ]
    # Counting a miss as the limit understates the ratio where only the baseline misses.
    ratios = [(theirs or limit) / (ours or limit) for ours, theirs in pairs if ours or theirs]
    ours, theirs = (sum(seconds is not None for seconds in side) for side in zip(*pairs))
    work = f"Shortest mate and all keys, {len(pairs)} mates in 6 to 9, {limit} s each"
    row(work, f"{ours} solved", f"{theirs} solved", f"{statistics.geometric_mean(ratios):.2f}x")
    pairs = [
        [solving_seconds(program, fen, n, 1, "--first") for program in programs] for fen, n in long
    ]
    ours, theirs = (side.count(None) for side in zip(*pairs))
    work = f"`--first`, {len(long)} mates in 6 to 120, 1 s each"
    row(work, f"{ours} unsolved", f"{theirs} unsolved", f"{1 - ours / theirs:.0%} fewer")


def matetrack(setup: Setup) -> None:
    if not setup.matetrack:
        return
    listed = re.findall(r"^(.*?) bm #(-?\d+)", setup.matetrack.read_text(), re.M)
    engines: dict[str, tuple[Path | None, dict[str, str]]] = {
        "Mansuba": (BIN / "mansuba-uci", {}),
        "Matefish": (setup.matefish, MATEFISH_OPTIONS),
        "Huntsman": (setup.huntsman, {}),
        "Stockfish": (STOCKFISH, {}),
    }

    def count(program: Path, options: dict[str, str]) -> int:
        def count_half(half: int) -> int:
            engine = UciEngine(program, options)
            found = [engine.seconds_to_mate(fen, int(n), 0.1) for fen, n in listed[half::2]]
            engine.close()
            return len(found) - found.count(None)

        with ThreadPoolExecutor(2) as pool:
            return sum(pool.map(count_half, (0, 1)))

    counts = [
        f"{name} {count(program, options):,}"
        for name, (program, options) in engines.items()
        if program
    ]
    work = f"A mate of the stated length or shorter, {len(listed):,} positions, 0.1 s each"
    row(work, counts[0].split()[1], "; ".join(counts[1:]))
