"""Not speed: whether mansuba-popeye prints the same solution lines as Popeye."""

import json
import re
from collections import Counter

from measure import BIN, Setup, output, row
from peers import popeye_commands, popeye_listed_problem

POSITIONS = 2000
STIPULATIONS = "#2 =2 h#2 h=1.5 s#2 s=2 r#2 r=2 ser-#3 ser-=3 ser-h#3 ser-h=2 ser-s#2".split()


def solution_lines(program: object, problems: list[str]) -> list[Counter[str]]:
    script = "BeginProblem\n" + "NextProblem\n".join(problems) + "EndProblem\n"
    reports = output([program, "-maxmem", "64M"], script).split("solution finished")[:-1]
    assert len(reports) == len(problems)
    return [Counter(re.findall(r"^ +(?:\d+\.|but).*", report, re.M)) for report in reports]


def compare(setup: Setup, work: str, problems: list[str]) -> None:
    ours, theirs = (
        solution_lines(each, problems) for each in (BIN / "mansuba-popeye", setup.popeye)
    )
    differing = [problem for problem, a, b in zip(problems, ours, theirs) if a != b]
    solved = sum(map(bool, theirs))
    row(f"{work}: {len(problems)}, {solved} with play", f"{len(differing)} differences", "Popeye")
    print("".join(sorted(differing, key=len)[:1]), end="")


def own_positions(setup: Setup) -> None:
    for stipulation in STIPULATIONS:
        fens = output([BIN / "differential", -POSITIONS, 1, stipulation]).splitlines()
        options = "" if "h" in stipulation or "ser" in stipulation else "Variation Try"
        compare(setup, stipulation, [popeye_commands(fen, stipulation, options) for fen in fens])


def published(setup: Setup) -> None:
    assert setup.data
    lines = (setup.data / "problems/problems.jsonl").read_text().splitlines()
    cases = [case for case in map(json.loads, lines) if case.get("plain")]
    problems = [popeye_listed_problem(case, "Variation") for case in cases]
    compare(setup, "Published problems", problems)
    mates = re.findall(r"^(.*?) dm (\d+)", (setup.data / "mate/polgar.epd").read_text(), re.M)
    compare(setup, "Polgár", [popeye_commands(fen, f"#{n}", "Variation") for fen, n in mates])


def run(setup: Setup) -> None:
    if not setup.popeye:
        row("Needs `--popeye`", "")
        return
    own_positions(setup)
    if setup.data:
        published(setup)
