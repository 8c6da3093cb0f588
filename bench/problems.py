"""Published helpmates, series-movers and selfmates, against Popeye's quicker mode for each."""

import os
import re
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from statistics import geometric_mean

from halves import Case, published_cases
from measure import MANSUBA, Command, Setup, row, side_by_side, timed
from peers import popeye_listed_problem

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


def solve(case: Case, *flags: object) -> Command:
    return [MANSUBA, "solve", case["epd"], "--json", "--jobs", 1, *flags]


def ratio_for(setup: Setup, case: Case) -> float | None:
    """Nothing where Popeye is too quick to time."""
    name = f"problem-{id(case)}.inp"
    option = "Intelligent" if case["popeye"]["mode"] == "intelligent" else ""
    script = f"BeginProblem\n{popeye_listed_problem(case, option)}EndProblem\n"
    theirs = timed([setup.popeye, "-maxmem", "1G", setup.file(name, script)]).processor
    return None if theirs < LEAST_SECONDS else theirs / side_by_side([solve(case)], None, 3)[0]


def against_popeye(setup: Setup, cases: list[Case]) -> None:
    ratios: dict[str | None, list[float]] = defaultdict(list)
    grouped = [case for case in cases if group_of(case)]
    with ThreadPoolExecutor(2) as pool:
        for case, ratio in zip(grouped, pool.map(lambda case: ratio_for(setup, case), grouped)):
            ratios[group_of(case)] += [ratio] if ratio else []
    for group in *HELP_GROUPS, OTHER_HELP, SELF:
        least = f"{len(ratios[group])} problems, least ratio {min(ratios[group]):.1f}x"
        row(group, least, "Popeye", f"{geometric_mean(ratios[group]):.0f}x")


def count_finished(work: str, cases: list[Case], seconds: int, *flags: str) -> None:
    """The time is for all of a problem's parts together."""
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(lambda case: timed(solve(case, "--time", seconds, *flags)), cases))
    finished = sum(
        os.waitstatus_to_exitcode(run.status) != 3 and run.processor <= seconds for run in runs
    )
    row(work, f"{finished} of {len(cases)} in {seconds} s")


def run(setup: Setup) -> None:
    if not setup.popeye or not setup.data:
        row("Needs `--popeye` and `--data`", "")
        return
    published = published_cases(setup)
    against_popeye(setup, [case for case in published if case.get("popeye")])
    untimed = defaultdict(list)
    for case in published:
        if not case.get("popeye"):
            untimed["ser" if case["stip"].startswith("ser") else kind_of(case)[0]].append(case)
    too_hard = "that Popeye does not finish in 10 s"
    count_finished(f"Helpmates {too_hard}", untimed["h#"], 10)
    count_finished(f"Series-movers {too_hard}", untimed["ser"], 10)
    selfmates = "Selfmates with no time for Popeye"
    count_finished(f"{selfmates}, all keys", untimed["s#"], 5)
    count_finished(f"{selfmates}, `--first`", untimed["s#"], 5, "--first")
