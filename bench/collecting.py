"""Themes against public labels, and a whole collection written back."""

import csv
import io
import json
import re

from halves import Case
from measure import MANSUBA, Setup, duration, output, row, timed

SECONDS = 0.05


def themes_of(command: str, text: str) -> list[Case]:
    return [
        json.loads(line)
        for line in output([MANSUBA, command, "-", "--json", "--themes"], text).splitlines()
    ]


def labelled_problems(setup: Setup) -> None:
    assert setup.data
    definitions = json.loads((setup.data / "themes/definitions.json").read_text())
    lines = (setup.data / "themes/labelled.jsonl").read_text().splitlines()
    cases = [json.loads(line) for line in lines]
    answers = themes_of("solve", "\n".join(case["epd"] for case in cases))
    pairs = [
        (theme["name"] in case["labels"], theme["name"] in answer.get("themes_found", []))
        for case, answer in zip(cases, answers, strict=True)
        for theme in definitions
        if not theme.get("vague")
    ]
    for work, has_label in ("Labels found", True), ("Themes that fire without a label", False):
        fires = [found for labelled, found in pairs if labelled == has_label]
        row(work, f"{sum(fires) / len(fires):.1%} of {len(fires)}")


def lichess_mates(setup: Setup) -> None:
    assert setup.data
    with open(setup.data / "games/lichess-puzzles.csv") as table:
        rows = list(csv.DictReader(table))
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0].keys())
    writer.writeheader()
    writer.writerows({**one, "Themes": re.sub(r"\w+Mate", "", one["Themes"])} for one in rows)
    found = {answer["id"]: answer["themes_found"] for answer in themes_of("mate", text.getvalue())}
    for label, theme in ("backRankMate", "back-rank-mate"), ("smotheredMate", "smothered-mate"):
        ids = [one["PuzzleId"] for one in rows if label in one["Themes"]]
        row(f"Lichess's {label}", f"{sum(theme in found[id] for id in ids)} of {len(ids)}")


def themes(setup: Setup) -> None:
    wish = "compose", "mate", "--theme", "smothered-mate", "--count", 6
    times = [timed([MANSUBA, *wish, "--seed", seed]).wall for seed in (11, 12, 13)]
    row("Composing six smothered mates, the slowest of three seeds", duration(max(times)))
    if setup.data:
        labelled_problems(setup)
        lichess_mates(setup)


def round_trip(setup: Setup) -> None:
    if not setup.yacpdb:
        return
    text = "".join(path.read_text() + "\n" for path in sorted(setup.yacpdb.glob("*.olv")))
    written = setup.scratch / "written.olv"
    flags = "--duplicates", "--themes", "--olv", "--time", SECONDS, "-o", written
    times = []
    for copies in 1, 10:
        # Some of the records are invalid, which a timed command must not end with.
        command = ["sh", "-c", '"$@"; test $? -le 3', "-", MANSUBA, "solve"]
        times.append(timed([*command, setup.file("all.olv", text * copies), *flags]).wall)
        count = written.read_text().count("\nmansuba:\n")
        row(
            f"{count} records, wall time",
            duration(times[-1]),
            "",
            f"{times[-1] / times[0]:.1f}x as long",
        )
