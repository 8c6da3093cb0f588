"""How fast puzzles are composed, whether they hold, and how well their difficulty is judged."""

import json
import re
import statistics
from concurrent.futures import ThreadPoolExecutor

from agreement import solution_lines
from measure import BIN, MANSUBA, Setup, duration, output, row, timed
from peers import popeye_commands

RULES = "visit", "land", "stars", "capture", "maze"


def composing_times() -> None:
    wishes = [("mate", moves) for moves in range(1, 5)] + [("helpmate", 2), ("helpmate", 3)]
    for kind, moves in wishes + [(rules, 6) for rules in RULES]:
        command = [MANSUBA, "compose", kind, "--moves", moves, "--jobs", 1, "--seed"]
        runs = [timed([*command, seed]) for seed in range(1, 4)]
        if any(run.status for run in runs):
            raise RuntimeError(f"gave up: {kind}")
        row(
            f"Composing 12: `{kind} --moves {moves}`, the slowest of 3 seeds",
            duration(max(run.processor for run in runs)),
        )


def ranks(values: list[int]) -> list[float]:
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def difficulty(setup: Setup) -> None:
    assert setup.data
    lines = output([MANSUBA, "mate", setup.data / "games/lichess-puzzles.csv", "--json"])
    # The weights were chosen on the other half.
    rows = [record for record in map(json.loads, lines.splitlines()) if "difficulty" in record][
        1::2
    ]
    ratings = ranks([record["rating"] for record in rows])
    ours, length = (
        statistics.correlation(ranks([record[field] for record in rows]), ratings)
        for field in ("difficulty", "moves")
    )
    row(
        f"Spearman's correlation of `difficulty` with {len(rows)} Lichess ratings",
        f"{ours:.2f}",
        f"the length alone {length:.2f}",
    )


def run(setup: Setup) -> None:
    composing_times()
    if setup.data:
        difficulty(setup)


def by_naive_solvers(lines: list[str]) -> int:
    with ThreadPoolExecutor(2) as pool:
        reports = pool.map(
            lambda half: output([BIN / "composed"], "\n".join(lines[half::2])), (0, 1)
        )
        return sum(int(report.split()[-2]) for report in reports)


def by_popeye(setup: Setup, lines: list[str], play: str, moves: int) -> int:
    """Popeye prints a line for each key or solution, and none a move shorter may exist."""
    found = [
        solution_lines(setup.popeye, [popeye_commands(line, f"{play}{length}") for line in lines])
        for length in (moves - 1, moves)
    ]
    return sum(
        not short and sum(bool(re.match(r" +1\.[^.]", line)) for line in full.elements()) == 1
        for short, full in zip(*found)
    )


def confirm(setup: Setup) -> None:
    def made(kind: str, moves: object, count: int) -> list[str]:
        return output([MANSUBA, "compose", kind, "--moves", moves, "--count", count]).splitlines()

    def report(kind: str, moves: object, count: int, confirmed: int, judge: str) -> None:
        row(f"{count} of `{kind} --moves {moves}`", f"{confirmed} confirmed", judge)

    for kind, lengths, count in [("mate", "1-2", 600), *((rules, "3-6", 1000) for rules in RULES)]:
        report(kind, lengths, count, by_naive_solvers(made(kind, lengths, count)), "naive solvers")
    for kind, moves, count in (
        ("mate", 3, 300),
        ("mate", 4, 100),
        ("helpmate", 2, 700),
        ("helpmate", 3, 300),
    ):
        if setup.popeye:
            play = "#" if kind == "mate" else "h#"
            report(
                kind,
                moves,
                count,
                by_popeye(setup, made(kind, moves, count), play, moves),
                "Popeye",
            )
