"""Proof games, and the test of legality."""

import json
from collections.abc import Iterable
from statistics import geometric_mean, median

from halves import Case, is_test
from measure import MANSUBA, Command, Setup, duration, output, row, side_by_side, timed

SECONDS = 10
LEAST_POPEYE_SECONDS = 0.3
MOST_POPEYE_SECONDS = 10


def cases_in(setup: Setup, name: str) -> list[Case]:
    assert setup.data
    return [json.loads(line) for line in (setup.data / "retro" / name).read_text().splitlines()]


def solve(setup: Setup, text: str, *flags: object) -> Command:
    return [MANSUBA, "solve", setup.file("games.epd", text), "--json", "--jobs", 1, *flags]


def time_for(setup: Setup, game: Case) -> float | None:
    """Nothing if it is not decided in time."""
    answer = setup.scratch / "answer.json"
    times = timed(solve(setup, game["epd"], "--time", SECONDS), stdout=answer)
    record = json.loads(answer.read_text())
    if record["status"] == "undecided":
        return None
    if sorted(game.get("solutions", record["solutions"])) != record["solutions"]:
        print(f"Not as recorded: {game['epd']} has {record['solutions']}")
    return times.processor


def report(work: str, times: Iterable[float | None]) -> None:
    tried = list(times)
    done = [time for time in tried if time is not None]
    row(
        work,
        f"{len(done)} of {len(tried)}, median {duration(median(done))}, most {duration(max(done))}",
    )


def popeye_ratio(setup: Setup, game: Case) -> float | None:
    """Nothing where Popeye is too quick to time, or does not finish. Both solve its stipulation."""
    men = game["epd"].split()[0]
    stipulation = f"dia{game['plies'] / 2}"
    forsyth = men.replace("n", "s").replace("N", "S")
    script = f"BeginProblem\nForsyth {forsyth}\nStipulation {stipulation}\nEndProblem\n"
    limits = "-maxmem", "1G", "-maxtime", MOST_POPEYE_SECONDS
    printed = setup.scratch / "py.out"
    theirs = timed([setup.popeye, *limits, setup.file("py.inp", script)], stdout=printed).processor
    if theirs < LEAST_POPEYE_SECONDS or "finished" not in printed.read_text():
        return None
    ours = solve(setup, f"{men} {stipulation}")
    if printed.read_text().count(" dia\n") != json.loads(output(ours))["solution_count"]:
        print(f"Not as in Popeye: {men} {stipulation}")
    return theirs / side_by_side([ours], None, 5)[0]


def proof_games(setup: Setup) -> None:
    if not setup.data:
        return
    games = cases_in(setup, "proof-games.jsonl")
    for outcome in "finished", "unfinished":
        times = {game["epd"]: time_for(setup, game) for game in games if game["euclide"] == outcome}
        report(f"Euclide's record has them {outcome}", times.values())
        report("The test half of those", (times[epd] for epd in times if is_test(epd)))
    if not setup.popeye:
        return
    short = [game for game in games if 8 <= game["plies"] <= 16]
    ratios = [ratio for game in short if (ratio := popeye_ratio(setup, game))]
    least = f"{len(ratios)} games, least ratio {min(ratios):.0f}x"
    row("4 to 8 moves", least, "Popeye", f"{geometric_mean(ratios):.0f}x")


def legality(setup: Setup) -> None:
    if not setup.data:
        return
    cases = cases_in(setup, "legality.jsonl")
    text = "".join(f'{case["fen"]} stip "~1";\n' for case in cases)
    answers = [json.loads(line) for line in output(solve(setup, text)).splitlines()]
    for group in (True, "hard"), (False, "plain"), (False, "hard"):
        own = [a for c, a in zip(cases, answers, strict=True) if (c["legal"], c["set"]) == group]
        work = "Legal" if group[0] else f"Illegal, {group[1]}"
        row(work, f"{sum('illegal' in answer for answer in own)} of {len(own)} called illegal")
    if setup.baseline:
        command = solve(setup, (setup.data / "mate/polgar.epd").read_text())
        ours, theirs = side_by_side([command, [setup.baseline, *command[1:]]], None, 9)
        row("solve polgar.epd", duration(ours), duration(theirs), f"{ours / theirs:.2f}x as long")
