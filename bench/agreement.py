"""Not speed: whether Popeye finds the same mates in 1 to 3 in positions of our own making."""

import json
import re

from measure import BIN, MANSUBA, Setup, output, row
from peers import popeye_problem

POSITIONS = 20_000


def popeye_key(line: str) -> str:
    """UCI for a key as Popeye prints it, such as 1.Sb1*c3 or 1.a7-a8=S."""
    if "0-0" in line:
        return "e1c1" if "0-0-0" in line else "e1g1"
    found = re.search(r"([a-h][1-8])[-*]([a-h][1-8])(?:=(\w))?", line)
    assert found, line
    return found[1] + found[2] + (found[3] or "").lower().replace("s", "n")


def run(setup: Setup) -> None:
    if not setup.popeye:
        row("Needs `--popeye`", "", "")
        return
    drawn = output([BIN / "differential", -POSITIONS]).splitlines()
    fens = [fen for fen in drawn if re.search(r" w \S+ - ", fen)]
    answers = output([MANSUBA, "mate", "-", "--max", 3, "--json"], "\n".join(fens))
    records = [json.loads(line) for line in answers.splitlines()]
    # Popeye lists each key that mates within the length, so a shorter mate shows as more keys.
    problems = [popeye_problem(record["fen"], record.get("moves", 3)) for record in records]
    script = "".join(problems).replace("EndProblem\nBeginProblem", "NextProblem")
    reports = output([setup.popeye, "-maxmem", "16M"], script).split("solution finished")
    assert len(reports) == len(records) + 1
    lengths = [record.get("moves", 0) for record in records]
    differences = 0
    for record, report in zip(records, reports):
        keys = sorted(map(popeye_key, re.findall(r"^ +1\.[^.].* !$", report, re.M)))
        differences += keys != record.get("keys", [])
    counts = ", ".join(f"{lengths.count(moves)} in {moves}" for moves in (1, 2, 3))
    row(f"{len(records)} positions: {counts}", f"{differences} differences", "0", "Popeye")
