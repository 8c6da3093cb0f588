"""Published helpmates, series-movers and selfmates, against Popeye's quicker mode for each."""

import json
import re
from collections import defaultdict
from statistics import geometric_mean
from typing import Any

from measure import MANSUBA, Setup, row, timed
from peers import popeye_listed_problem

LIMIT = 10
LEAST_SECONDS = 0.05
TARGETS = {
    "h#2 and h#3": "10x",
    "h#4 and h#5": "10x",
    "h#6 and longer": "10x",
    "Helpstalemates and series-movers": "never slower",
    "s#3 to s#5": "100x",
}


def group_of(stipulation: str) -> str | None:
    kind, moves = re.findall(r"(\D+)(\d+)", stipulation)[0]
    names = list(TARGETS)
    if kind == "h#":
        return names[min(max(int(moves) // 2 - 1, 0), 2)]
    if kind == "h=" or kind.startswith("ser"):
        return names[3]
    return names[4] if kind == "s#" and 3 <= int(moves) <= 5 else None


def ratio_for(setup: Setup, case: dict[str, Any]) -> float | None:
    """Nothing where Popeye is too quick to time, and 0 where we do not finish."""
    option = "Intelligent" if case["popeye"]["mode"] == "intelligent" else ""
    script = f"BeginProblem\n{popeye_listed_problem(case, option)}EndProblem\n"
    theirs = timed([setup.popeye, "-maxmem", "1G", setup.file("problem.inp", script)]).processor
    if theirs < LEAST_SECONDS:
        return None
    ours = timed([MANSUBA, "solve", case["epd"], "--json", "--jobs", 1, "--time", LIMIT])
    return 0 if ours.status >> 8 == 3 else theirs / ours.processor


def run(setup: Setup) -> None:
    if not setup.popeye or not setup.data:
        row("Needs `--popeye` and `--data`", "", "")
        return
    ratios = defaultdict(list)
    for case in map(json.loads, (setup.data / "problems/problems.jsonl").read_text().splitlines()):
        group = group_of(case["stip"])
        if group and case["published"] and case.get("popeye"):
            if (ratio := ratio_for(setup, case)) is not None:
                ratios[group].append(ratio)
    for group, target in TARGETS.items():
        if finished := [ratio for ratio in ratios[group] if ratio]:
            slower = sum(ratio < 1 for ratio in finished)
            ours = f"finishes {len(finished)} of {len(ratios[group])}, {slower} slower"
            row(group, ours, target, "Popeye", f"{geometric_mean(finished):.1f}x")
