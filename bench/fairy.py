"""Fairy problems and helpselfmates against Popeye, each on one thread."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import geometric_mean

from fairy_positions import CONDITIONS, FAIRY_MEN, pieces, problem
from measure import MANSUBA, Command, Setup, output, row, side_by_side, timed, wall_times

LEAST_SECONDS = 0.3
MOST_SECONDS = 8
FRESH_PROBLEMS = 20
MEN, CONDITION, HELPSELF = "Fairy men, no condition", "With a condition", "Orthodox hs#3 and hs#4"
FAIRY_STIPULATIONS = "h#3 h#3 h#3 h#3.5 hs#3 #4 #5 s#3 s#4 ser-h#7".split()


def solve(setup: Setup, script: str, *flags: object, jobs: int = 1) -> Command:
    return [MANSUBA, "solve", setup.file("problem.inp", script), "--json", "--jobs", jobs, *flags]


def ratio_for(setup: Setup, script: str) -> float | None:
    """Nothing where Popeye is too quick to time, or does not finish."""
    command = [
        setup.popeye,
        "-maxmem",
        "1G",
        "-maxtime",
        MOST_SECONDS,
        setup.file("py.inp", script),
    ]
    theirs = timed(command, stdout=setup.scratch / "py.out").processor
    if theirs < LEAST_SECONDS or "finished" not in (setup.scratch / "py.out").read_text():
        return None
    return theirs / side_by_side([solve(setup, script)], None, 3)[0]


def report(work: str, ratios: list[float]) -> None:
    least = f"{len(ratios)} problems, least ratio {min(ratios):.1f}x"
    row(work, least, "Popeye", f"{geometric_mean(ratios):.1f}x")


def random_scripts(group: str, seed: str) -> Iterator[str]:
    random = Random(seed + group)
    while True:
        codes = random.sample(FAIRY_MEN, 2) if group == MEN else []
        men = pieces(random, random.randint(6, 11), codes)
        stipulation = random.choice(["hs#3", "hs#4"] if group == HELPSELF else FAIRY_STIPULATIONS)
        condition = random.choice(CONDITIONS) if group == CONDITION else ""
        if group != MEN or any(f" {code}" in men for code in codes):
            yield f"BeginProblem\n{problem(men, stipulation, condition)}EndProblem\n"


def is_a_problem(setup: Setup, script: str) -> bool:
    """It has a few solutions, and none that is short."""
    answer = json.loads(output(solve(setup, script, "--time", MOST_SECONDS / 4)))
    return answer.get("verdict") in ("sound", "several_solutions", "cooked") and (
        answer.get("solution_count", 1000) <= 100
    )


def fresh(setup: Setup, group: str) -> None:
    ratios: list[float] = []
    for script in random_scripts(group, "fresh"):
        if is_a_problem(setup, script) and (ratio := ratio_for(setup, script)):
            ratios.append(ratio)
        if len(ratios) == FRESH_PROBLEMS:
            return report(f"{group}, random", ratios)


def published(setup: Setup) -> None:
    assert setup.data
    lines = (setup.data / "fairy/published.jsonl").read_text().splitlines()
    cases = list(map(json.loads, lines))
    ratios = defaultdict(list)
    for script in (case["input"] for case in cases if "play" in case):
        is_fairy = re.search(r"neutral| (?![KQRBSP][a-h])\w+[a-h][1-8]", script)
        group = CONDITION if "condition" in script else MEN if is_fairy else HELPSELF
        if ratio := ratio_for(setup, script):
            ratios[group].append(ratio)
    for group, found in sorted(ratios.items()):
        report(f"{group}, published", found)
    hard = [case["input"] for case in cases if "play" not in case]
    runs = {script: timed(solve(setup, script, "--time", MOST_SECONDS)) for script in hard}
    done = [script for script, run in runs.items() if os.waitstatus_to_exitcode(run.status) != 3]
    work = f"Published, that Popeye does not finish in {MOST_SECONDS} s"
    row(work, f"{len(done)} of {len(hard)} in {MOST_SECONDS} s")
    slowest = max(done, key=lambda script: runs[script].processor)
    one, two = wall_times([solve(setup, slowest), solve(setup, slowest, jobs=2)], 1)
    row("The slowest of those on 2 threads", "wall time", "1 thread", f"{one / two:.1f}x")


def run(setup: Setup) -> None:
    if not setup.popeye:
        row("Needs `--popeye`", "")
        return
    if setup.data:
        published(setup)
    for group in MEN, CONDITION, HELPSELF:
        fresh(setup, group)
