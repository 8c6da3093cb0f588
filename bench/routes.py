"""Tours and walks past the contest's sizes, with how their time grows."""

import json
import random
import re
import statistics
from pathlib import Path

from contest import random_grid
from measure import MANSUBA, Command, Setup, duration, output, peak_megabytes, row, timed

KINDS = "ABCDEFGHIJLMNOPRSTUVWXYZ0123456789"
SECONDS = 10

# The usual encoding: choose kinds, and require that they join the start to a goal.
CLINGO_PROGRAM = """
{ paid(K) } :- cell(_, _, K), K != free.
open(R, C) :- cell(R, C, free).
open(R, C) :- cell(R, C, K), paid(K).
step(0, 1; 1, 0; 0, -1; -1, 0).
reach(0, 0).
reach(R + A, C + B) :- reach(R, C), step(A, B), open(R + A, C + B).
:- goal(R, C), not reach(R, C).
#minimize { 1, K : paid(K) }.
#show.
"""


def tour_command(mover: str, side: int, count: int, rules: str, seed: int) -> Command:
    squares = [f"{chr(ord('a') + file)}{rank + 1}" for file in range(side) for rank in range(side)]
    targets = ",".join(random.Random(seed).sample(squares[1:], count))
    board = f"{side}/" * (side - 1) + f"{mover}{side - 1}"
    return [
        MANSUBA,
        "tour",
        board,
        "--rules",
        rules,
        "--targets",
        targets,
        "--memory",
        256,
        "--time",
        SECONDS,
    ]


def median_text(seconds: list[float]) -> str:
    median = statistics.median(seconds)
    return duration(median) if median < SECONDS * 0.95 else f"over {SECONDS} s"


def tours() -> None:
    for mover, side, rules, counts, detailed_count in (
        ("Q", 8, "visit", (16, 20, 24, 32, 48), 24),
        ("Q", 8, "land", (16, 20, 24, 32, 48), 24),
        ("N", 16, "land", (12, 16, 20, 32, 48), 20),
        ("Q", 16, "land", (12, 16, 20, 32, 48), 20),
    ):
        curve = []
        name = f"{'Queen' if mover == 'Q' else 'Knight'}, {side} x {side}, `{rules}`"
        for count in counts:
            commands = [
                tour_command(mover, side, count, rules, seed)
                for seed in range(15 if count == detailed_count else 5)
            ]
            seconds = [timed(command).processor for command in commands]
            curve.append(median_text(seconds))
            if count == detailed_count:
                peak = max(map(peak_megabytes, commands))
                ours = f"median {curve[-1]}, slowest {duration(max(seconds))}, {peak:.0f} MB"
                row(f"{name}, {count} targets", ours)
        row(f"{name}, medians for {', '.join(map(str, counts))} targets", ", ".join(curve))


def toll_rows(side: int, kinds: int, seed: int) -> list[str]:
    rng = random.Random(seed)
    text = "\n".join("".join(rng.choices(KINDS[:kinds], k=side)) for _ in range(side))
    return ("K" + text[1:-1] + "Q").split()


def walk_command(setup: Setup, rows: list[str]) -> Command:
    path = setup.file("grid", "\n".join(rows))
    return [
        MANSUBA,
        "walk",
        path,
        "--toll",
        "A=1",
        "--default-toll",
        1,
        "--json",
        "--time",
        SECONDS,
    ]


def clingo(setup: Setup, rows: list[str]) -> tuple[int, float] | None:
    """The least toll and the time taken, unless that is over 60 s."""
    facts = "".join(
        f"cell({r}, {c}, {'free' if symbol in 'KQ' else ord(symbol)}).\n"
        for r, line in enumerate(rows)
        for c, symbol in enumerate(line)
    )
    program = setup.file(
        "walk.lp", f"{facts}goal({len(rows) - 1}, {len(rows) - 1}).{CLINGO_PROGRAM}"
    )
    result: Path = setup.scratch / "clingo"
    seconds = timed(["clingo", program, "--time-limit=60", "--quiet"], stdout=result).processor
    found = re.search(r"OPTIMUM FOUND.*Optimization *: (\d+)", result.read_text(), re.S)
    return (int(found[1]), seconds) if found else None


def against_clingo(setup: Setup, kinds: int) -> None:
    ours, theirs, ratios = [], [], []
    for seed in range(3):
        rows = toll_rows(30, kinds, seed)
        command = walk_command(setup, rows)
        ours.append(timed(command).processor)
        if finished := clingo(setup, rows):
            if finished[0] != json.loads(output(command))["toll"]:
                raise RuntimeError("clingo finds another toll")
            theirs.append(finished[1])
            ratios.append(theirs[-1] / ours[-1])
    baseline = f"clingo finishes {len(theirs)} of 3 in 60 s" + (
        f", median {duration(statistics.median(theirs))}" if theirs else ""
    )
    row(
        f"Walk, 30 x 30, {kinds} kinds",
        median_text(ours),
        baseline,
        f"at least {min(ratios):.0f}x" if ratios else "",
    )


def walks(setup: Setup) -> None:
    def median_for(kinds: int) -> str:
        commands = (walk_command(setup, toll_rows(100, kinds, seed)) for seed in range(5))
        return median_text([timed(command).processor for command in commands])

    row(
        "Walk, 100 x 100, medians for 8, 12, 16, 20, 24 kinds",
        ", ".join(map(median_for, (8, 12, 16, 20, 24))),
    )
    for side in 2500, 5000, 10000:
        command = [MANSUBA, "walk", setup.file("grid", random_grid(side)), "--json"]
        nanoseconds, size = timed(command).processor * 1e9, peak_megabytes(command) * 2**20
        row(
            f"Walk, {side:,} x {side:,}, 4 kinds",
            f"{nanoseconds / side**2:.1f} ns and {size / side**2:.2f} bytes a cell",
        )
    for kinds in 16, 24, 32:
        against_clingo(setup, kinds)


def run(setup: Setup) -> None:
    if setup.data:
        levels = timed([MANSUBA, "tour", setup.data / "routes/lichess-learn.epd", "--count"])
        row("Lichess Learn, 41 levels with `--count`", duration(levels.processor))
    tours()
    walks(setup)
