"""The hardest tours and walks, against the program of another commit."""

import json
import random
import re
import statistics
from collections.abc import Sequence

from measure import MANSUBA, Command, Setup, duration, row, timed
from routes import toll_rows

SECONDS = 60
SQUARES = [f"{file}{rank}" for file in "abcdefgh" for rank in range(1, 9)]


def solve(setup: Setup, program: object, arguments: Command) -> tuple[float, object]:
    """The time, and the answer unless it is undecided."""
    result = setup.scratch / "result"
    command = [program, *arguments, "--json", "--jobs", 1, "--time", SECONDS]
    seconds = timed(command, stdout=result).processor
    record = json.loads(result.read_text())
    answer = [record.get(field) for field in ("status", "solution", "path")]
    return seconds, None if record["status"] == "undecided" else answer


def compare(setup: Setup, work: str, cases: Sequence[Command]) -> None:
    ours = [solve(setup, MANSUBA, case) for case in cases]
    theirs = [solve(setup, setup.baseline, case) for case in cases]
    if any(a and b and a != b for (_, a), (_, b) in zip(ours, theirs)):
        raise RuntimeError(f"{work}: the answers differ")

    def describe(runs: list[tuple[float, object]]) -> str:
        seconds = [time for time, _ in runs]
        text = f"median {duration(statistics.median(seconds))}, slowest {duration(max(seconds))}"
        missed = sum(answer is None for _, answer in runs)
        return (text if len(runs) > 1 else duration(seconds[0])) + f", {missed} undecided" * (
            missed > 0
        )

    ratio = statistics.geometric_mean(b / a for (a, _), (b, _) in zip(ours, theirs))
    at_least = "at least " * any(answer is None for _, answer in theirs)
    row(work, describe(ours), describe(theirs), f"{at_least}{ratio:.1f}x")


def stars(mover: str, seed: int) -> Command:
    targets = ",".join(random.Random(seed).sample(SQUARES[1:], 20))
    return ["tour", f"8/8/8/8/8/8/8/{mover}7", "--rules", "stars", "--targets", targets]


def maze(seed: int) -> Command:
    """Four or five movers near home, and a king in the far corner behind a few men."""
    rng = random.Random(seed)
    men = {"a8": "k"}
    home = [f"{file}{rank}" for file in "cdefgh" for rank in (1, 2)]
    for square in rng.sample(home, rng.randint(4, 5)):
        men[square] = rng.choice("BBNNK" + "P" * (square[1] == "2"))
    for square in rng.sample(
        [f"{file}{rank}" for file in "abcd" for rank in (5, 6, 7)], rng.randint(2, 5)
    ):
        men[square] = rng.choice("pppnb")
    ranks = (
        "".join(men.get(f"{file}{rank}", "1") for file in "abcdefgh") for rank in range(8, 0, -1)
    )
    board = re.sub("1+", lambda empty: str(len(empty[0])), "/".join(ranks))
    return ["tour", board, "--rules", "maze"]


def walk(setup: Setup, kinds: int, seed: int) -> Command:
    grid = setup.file(f"grid-{kinds}-{seed}", "\n".join(toll_rows(100, kinds, seed)))
    return ["walk", grid, "--toll", "A=1", "--default-toll", 1]


def run(setup: Setup) -> None:
    if not setup.baseline:
        return
    for name, mover in ("knight", "N"), ("queen", "Q"):
        compare(
            setup, f"`stars`, one {name}, 20 targets", [stars(mover, seed) for seed in range(5)]
        )
    bishops = ["tour", "k7/8/8/8/8/8/8/B1B1B1BK", "--rules", "maze"]
    compare(setup, "`maze`, four bishops and a king, 7 moves", [bishops])
    # Only those count that the baseline solves in 50 ms to 1 s: most take no time to speak of.
    mazes = [maze(seed) for seed in range(100)]
    timings = [timed([setup.baseline, *case, "--time", 1]) for case in mazes]
    mazes = [case for case, run in zip(mazes, timings) if run.status == 0 and run.processor > 0.05]
    compare(setup, f"`maze`, {len(mazes)} random ones with 4 or 5 movers and a guarded king", mazes)
    everywhere = ["tour", "8/8/8/8/8/8/8/Q7", "--targets", ",".join(SQUARES[1:])]
    compare(setup, "A queen in a corner who must `visit` all other squares", [everywhere])
    for kinds, seeds in (28, 5), (34, 2):
        grids = [walk(setup, kinds, seed) for seed in range(seeds)]
        compare(setup, f"Walk, 100 x 100, {kinds} kinds", grids)
