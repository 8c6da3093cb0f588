"""Prints each benchmark beside its baseline, as Markdown tables."""

import argparse
import tempfile
from pathlib import Path

import agreement
import batches
import collecting
import contest
import fairy
import fairy_agreement
import hard_routes
import lessons
import long_mates
import long_problems
import mate
import page
import problems
import python_package
import retro
import routes
import tuning
import versions
from measure import Setup

SUITES = {
    "contest": contest.run,
    "mate": mate.run,
    "endgames": long_mates.endgames,
    "five-men": long_mates.five_men,
    "certificates": long_mates.certificates,
    "long": long_problems.run,
    "first": long_problems.first_mates,
    "matetrack": long_mates.matetrack,
    "problems": problems.run,
    "fairy": fairy.run,
    "proof-games": retro.proof_games,
    "legality": retro.legality,
    "themes": collecting.themes,
    "collections": collecting.round_trip,
    "versions": versions.run,
    "python": python_package.run,
    "batches": batches.run,
    "routes": routes.run,
    "hard-routes": hard_routes.run,
    "lessons": lessons.run,
    "composed": lessons.confirm,
    "page": page.run,
    "agreement": agreement.run,
    "fairy-agreement": fairy_agreement.run,
}
# The tuner changes the source, so it runs only when it is named.
COMMANDS = {**SUITES, "tune": tuning.run}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"of {', '.join(COMMANDS)}")
    parser.add_argument("--data", type=Path, help="public collections; see docs/performance.md")
    parser.add_argument("--popeye", type=Path, help="the Popeye program")
    parser.add_argument("--matefish", type=Path, help="the Matefish program")
    parser.add_argument("--huntsman", type=Path, help="the Huntsman program")
    parser.add_argument("--baseline", type=Path, help="the mansuba program of another commit")
    parser.add_argument("--matetrack", type=Path, help="the file matetrackpv.epd")
    parser.add_argument("--yacpdb", type=Path, help="a folder of Olive files")
    args = parser.parse_args()
    if unknown := set(args.suites) - set(COMMANDS):
        parser.error(f"unknown suite {unknown.pop()}")
    for name in args.suites or SUITES:
        print(f"\n## {name}\n\n| Work | Mansuba | Baseline | Ratio |\n" + "|---" * 4 + "|")
        with tempfile.TemporaryDirectory() as scratch:
            peers = args.popeye, args.matefish, args.huntsman, args.baseline
            setup = Setup(Path(scratch), args.data, *peers, args.matetrack, args.yacpdb)
            COMMANDS[name](setup)


if __name__ == "__main__":
    main()
