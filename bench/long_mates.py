"""Endgame tables, long mates and certificates."""

from concurrent.futures import ThreadPoolExecutor
from itertools import combinations_with_replacement
from pathlib import Path

from halves import mates_in
from mate import STOCKFISH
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


def five_men(setup: Setup) -> None:
    """Sets with few wins and with many, and a pawn, which needs its promotions' tables."""

    def measure(men: str) -> None:
        question = "mate", f"{position_with(men)} dm 0;", "--max", 1, "--jobs", 1
        work = f"Five men from cold: {men}"
        ours = timed([MANSUBA, *question]).processor
        if setup.baseline:
            speed_row(work, ours, "baseline", timed([setup.baseline, *question]).processor)
        else:
            row(work, duration(ours))

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(measure, ("RPr", "BNq", "RRr", "RBr")))


def check_certificates(setup: Setup, work: str, arguments: list[object]) -> None:
    path = setup.scratch / "proof"
    finding: list[object] = [MANSUBA, "mate", *arguments, "--jobs", 1]
    timed([*finding, "--proof", path])
    checking, searching = side_by_side([[MANSUBA, "verify", path], finding], None, 3)
    size = f"{path.stat().st_size / 1e3:,.0f} kB"
    speed_row(f"Checking {work} ({size})", checking, "the search alone", searching)


def certificates(setup: Setup) -> None:
    ending: list[object] = ["8/8/8/4k3/8/8/8/KBN5 w", "--max", 30]
    check_certificates(setup, "a mate in 30 by bishop and knight", ending)
    if setup.data:
        mates = mates_in(setup.data / "mate/composed.epd")
        listed = setup.file("mates", "".join(f"{mate.fen} dm {mate.moves};\n" for mate in mates))
        check_certificates(setup, f"{len(mates)} composed mates in 2 to 5", [listed])


def matetrack(setup: Setup) -> None:
    if not setup.matetrack:
        return
    listed = mates_in(setup.matetrack)[:1000]
    engines: dict[str, tuple[Path | None, dict[str, str]]] = {
        "Mansuba": (BIN / "mansuba-uci", {}),
        "Matefish": (setup.matefish, MATEFISH_OPTIONS),
        "Huntsman": (setup.huntsman, {}),
        "Stockfish": (STOCKFISH, {}),
    }

    def count(program: Path, options: dict[str, str]) -> int:
        def count_half(half: int) -> int:
            engine = UciEngine(program, options)
            found = [engine.seconds_to_mate(mate.fen, mate.moves, 0.1) for mate in listed[half::2]]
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
