"""All single edits of published problems."""

from statistics import median

from halves import composed_problems
from measure import MANSUBA, Setup, duration, row, timed

PROBLEMS = 10


def men_in(problem: str) -> int:
    return sum(letter.isalpha() for letter in problem.split()[0])


def run(setup: Setup) -> None:
    if not setup.data:
        return
    two_movers = [p for p in composed_problems(setup, "#", 2) if p.endswith(" #2")]
    helpmates = [p for p in composed_problems(setup, "h#", 3) if p.endswith(" h#3")]
    for work, problems in (
        ("#2 with 15 men", [problem for problem in two_movers if men_in(problem) == 15]),
        ("h#3", helpmates),
    ):
        for aim in "--repair", "--twins":
            times = [timed([MANSUBA, "vary", problem, aim]).wall for problem in problems[:PROBLEMS]]
            figures = f"median {duration(median(times))}, most {duration(max(times))}"
            row(f"`vary {aim}`, {len(times)} of {work}, wall time", figures)
