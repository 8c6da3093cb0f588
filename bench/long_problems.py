"""Long problems against the program of another commit, on several threads, and in several runs."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import geometric_mean

from halves import composed_problems, mates_in
from measure import MANSUBA, Command, Setup, output, row, timed, wall_times

SECONDS = 2
# Below this, starting the process is much of the time.
LEAST_SECONDS = 0.02


def groups(setup: Setup) -> dict[str, list[str]]:
    assert setup.matetrack
    mates = [mate for mate in mates_in(setup.matetrack) if 6 <= mate.moves <= 9][:40]
    return {
        "Mates in 6 or more": composed_problems(setup, "#", 6)
        + [f"{mate.fen} dm {mate.moves};" for mate in mates],
        "Selfmates in 5 or more": composed_problems(setup, "s#", 5),
        "Helpmates in 5 or more": composed_problems(setup, "h[#=]", 5),
    }


def solve(problem: str, *flags: object, program: Path = MANSUBA, jobs: int = 1) -> Command:
    return [program, "solve", problem, "--json", "--limit", 0, "--jobs", jobs, *flags]


def attempt(setup: Setup, program: Path, problem: str) -> tuple[float, object]:
    """The time, and the answer unless there is none in time."""
    result = setup.scratch / f"result-{hash(problem)}"
    times = timed(solve(problem, "--time", SECONDS, program=program), stdout=result)
    record = json.loads(result.read_text())
    answer = [record.get(field) for field in ("status", "keys", "solution_count", "shortest")]
    return min(times.processor, SECONDS), None if record["status"] == "undecided" else answer


def compare(setup: Setup, work: str, problems: list[str]) -> dict[str, float]:
    """Gives our time for each that we decide. In a ratio, an undecided one counts as the limit."""

    def both(problem: str) -> list[tuple[float, object]]:
        assert setup.baseline
        return [attempt(setup, program, problem) for program in (MANSUBA, setup.baseline)]

    with ThreadPoolExecutor(2) as pool:
        runs = dict(zip(problems, pool.map(both, problems)))
    ratios = []
    for problem, ((ours, our_answer), (theirs, their_answer)) in runs.items():
        if our_answer and their_answer and our_answer != their_answer:
            raise RuntimeError(f"the answers differ for {problem}")
        if (our_answer or their_answer) and max(ours, theirs) >= LEAST_SECONDS:
            ratios.append(theirs / ours)
    undecided = [
        f"{sum(run[side][1] is None for run in runs.values())} undecided" for side in (0, 1)
    ]
    ratio = f"{geometric_mean(ratios):.2f}x over {len(ratios)}"
    row(f"{work}: {len(runs)}, {SECONDS} s each", undecided[0], undecided[1], ratio)
    return {problem: ours for problem, ((ours, answer), _) in runs.items() if answer}


def on_two_threads(work: str, problems: list[str]) -> None:
    pairs = [wall_times([solve(problem), solve(problem, jobs=2)], 1) for problem in problems]
    ratios = [one / two for one, two in pairs]
    least = f"{len(ratios)} problems, least ratio {min(ratios):.2f}x"
    row(f"{work}: 2 threads, wall time", least, "1 thread", f"{geometric_mean(ratios):.2f}x")


def shares_of_the_whole(setup: Setup, problem: str) -> list[float]:
    """Of the plain search's time: after a kill at 80%, for three parts, and for their join."""
    journals = [setup.scratch / f"journal-{hash(problem)}-{part}" for part in range(4)]
    whole = timed(solve(problem))
    with subprocess.Popen(
        [*map(str, solve(problem, "--resume", journals[0]))], stdout=subprocess.DEVNULL
    ) as killed:
        time.sleep(0.8 * whole.wall)
        killed.kill()
    resumed = timed(solve(problem, "--resume", journals[0])).processor
    parts = sum(
        timed(solve(problem, "--resume", journals[k], "--split", f"{k}/3")).processor
        for k in (1, 2, 3)
    )
    journals[0].write_text("".join(journal.read_text() for journal in journals[1:]))
    joined = timed(solve(problem, "--resume", journals[0])).processor
    return [seconds / whole.processor for seconds in (resumed, parts, joined)]


def in_several_runs(setup: Setup, work: str, problems: list[str]) -> None:
    with ThreadPoolExecutor(2) as pool:
        shares = zip(*pool.map(lambda problem: shares_of_the_whole(setup, problem), problems))
    for what, each in zip(
        ("resumed after 80%", "three parts together", "the joined parts"), shares
    ):
        row(
            f"{work}: {what}",
            f"{len(each)} problems, at most {max(each):.2f}",
            "the whole",
            f"{geometric_mean(each):.2f} of it",
        )


def run(setup: Setup) -> None:
    if not (setup.data and setup.matetrack and setup.baseline):
        row("Needs `--data`, `--matetrack` and `--baseline`", "")
        return
    for work, problems in groups(setup).items():
        seconds = compare(setup, work, problems)
        slowest = sorted(seconds, key=lambda problem: seconds[problem])[-6:]
        on_two_threads(work, slowest)
        in_several_runs(setup, work, slowest)


def first_mates(setup: Setup) -> None:
    if not (setup.matetrack and setup.baseline):
        row("Needs `--matetrack` and `--baseline`", "")
        return
    mates = mates_in(setup.matetrack)

    def unsolved(program: Path) -> int:
        """A process for each, so that none has the endgame tables of another."""
        flags = "--first", "--time", 0.3, "--jobs", 1, "--json"
        answers = (
            output([program, "mate", mate.fen, "--max", mate.moves, *flags]) for mate in mates
        )
        return sum(json.loads(answer)["status"] != "solved" for answer in answers)

    with ThreadPoolExecutor(2) as pool:
        ours, theirs = pool.map(unsolved, (MANSUBA, setup.baseline))
    work = f"`--first`, {len(mates):,} mates, 0.3 s each"
    row(work, f"{ours} unsolved", f"{theirs} unsolved", f"{1 - ours / theirs:.0%} fewer")
