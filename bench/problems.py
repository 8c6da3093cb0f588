"""Published helpmates, series-movers and selfmates, against Popeye's quicker mode for each."""

import json
import os
import re
from collections import defaultdict
from statistics import geometric_mean
from typing import Any

from measure import MANSUBA, Command, Setup, row, side_by_side, speed_row, timed, wall_times
from peers import popeye_listed_problem

Case = dict[str, Any]

LEAST_SECONDS = 0.05
HELP_GROUPS = ["h#2 and h#3", "h#4 and h#5", "h#6 and longer"]
OTHER_HELP = "Helpstalemates and series-movers"
SELF = "s#3 to s#5"


def kind_of(case: Case) -> tuple[str, int]:
    kind, moves = re.findall(r"(\D+)(\d+)", case["stip"])[0]
    return kind, int(moves)


def group_of(case: Case) -> str | None:
    kind, moves = kind_of(case)
    if kind == "h#":
        return HELP_GROUPS[min(max(moves // 2 - 1, 0), 2)]
    if kind == "h=" or kind.startswith("ser"):
        return OTHER_HELP
    return SELF if kind == "s#" and 3 <= moves <= 5 else None


def solve(case: Case, *flags: object, jobs: int = 1) -> Command:
    return [MANSUBA, "solve", case["epd"], "--json", "--jobs", jobs, *flags]


def ratio_for(setup: Setup, case: Case) -> float | None:
    """Nothing where Popeye is too quick to time."""
    option = "Intelligent" if case["popeye"]["mode"] == "intelligent" else ""
    script = f"BeginProblem\n{popeye_listed_problem(case, option)}EndProblem\n"
    theirs = timed([setup.popeye, "-maxmem", "1G", setup.file("problem.inp", script)]).processor
    return None if theirs < LEAST_SECONDS else theirs / side_by_side([solve(case)], None, 3)[0]


def against_popeye(setup: Setup, cases: list[Case]) -> None:
    ratios = defaultdict(list)
    for case in cases:
        if (group := group_of(case)) and (ratio := ratio_for(setup, case)):
            ratios[group].append(ratio)
    for group in *HELP_GROUPS, OTHER_HELP, SELF:
        least = f"{len(ratios[group])} problems, least ratio {min(ratios[group]):.1f}x"
        row(group, least, "Popeye", f"{geometric_mean(ratios[group]):.0f}x")


def finished_in(cases: list[Case], seconds: int, *flags: str) -> list[Case]:
    """The quickest first. The time is for all of a problem's parts together."""
    runs = [timed(solve(case, "--time", seconds, *flags)) for case in cases]
    return [
        case
        for run, case in sorted(zip(runs, cases), key=lambda each: each[0].processor)
        if os.waitstatus_to_exitcode(run.status) != 3 and run.processor <= seconds
    ]


def count_finished(work: str, cases: list[Case], seconds: int, *flags: str) -> list[Case]:
    finished = finished_in(cases, seconds, *flags)
    row(work, f"{len(finished)} of {len(cases)} in {seconds} s")
    return finished


def on_two_threads(case: Case) -> None:
    one, two = wall_times([solve(case), solve(case, jobs=2)], 3)
    speed_row(
        f"The slowest {case['stip']} that finishes, on 2 threads, wall time", two, "1 thread", one
    )


def run(setup: Setup) -> None:
    if not setup.popeye or not setup.data:
        row("Needs `--popeye` and `--data`", "")
        return
    lines = (setup.data / "problems/problems.jsonl").read_text().splitlines()
    published = [case for case in map(json.loads, lines) if case["published"]]
    against_popeye(setup, [case for case in published if case.get("popeye")])
    untimed = defaultdict(list)
    for case in published:
        if not case.get("popeye"):
            untimed["ser" if case["stip"].startswith("ser") else kind_of(case)[0]].append(case)
    too_hard = "that Popeye does not finish in 10 s"
    helpmates = count_finished(f"Helpmates {too_hard}", untimed["h#"], 10)
    helpmates += [case for case in published if case.get("popeye") and kind_of(case)[0] == "h#"]
    on_two_threads(finished_in(helpmates, 10)[-1])
    on_two_threads(count_finished(f"Series-movers {too_hard}", untimed["ser"], 10)[-1])
    selfmates = "Selfmates with no time for Popeye"
    on_two_threads(count_finished(f"{selfmates}, all keys", untimed["s#"], 5)[-1])
    count_finished(f"{selfmates}, `--first`", untimed["s#"], 5, "--first")
