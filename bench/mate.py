"""The chess core and the mate prover against Stockfish, Popeye and Matefish."""

import json
from pathlib import Path

from halves import mates_in
from measure import (
    BIN,
    MANSUBA,
    Setup,
    duration,
    output,
    peak_megabytes,
    row,
    side_by_side,
    speed_row,
    timed,
    wall_times,
)
from peers import MATEFISH_OPTIONS, UciEngine, popeye_problem

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
HARD = [KIWIPETE, "--max", 6]
STOCKFISH = Path("/usr/games/stockfish")


def problems(path: Path) -> list[tuple[str, int]]:
    return [(mate.fen, mate.moves) for mate in mates_in(path)]


def perft(setup: Setup) -> None:
    script = setup.file("perft", f"position fen {KIWIPETE}\ngo perft 5\nquit\n")
    command = [MANSUBA, "perft", KIWIPETE, 5]
    ours, portable, theirs = side_by_side(
        [command, [*command, "--portable"], [STOCKFISH]], script, 3
    )
    (start_up,) = side_by_side([[STOCKFISH]], None, 3)
    speed_row("Perft 5, Kiwipete", ours, "Stockfish, less start-up,", theirs - start_up)
    speed_row("Perft 5, Kiwipete", ours, "without BMI2", portable)


def library() -> None:
    results = json.loads(output([BIN / "library-benchmarks", "--benchmark_format=json"]))
    kinds = "positions of random games", "every second one a mate"
    for result, work in zip(results["benchmarks"], kinds):
        row(f"Mates in 1, {work}", f"{result['items_per_second'] / 1e6:.1f} million/s")


def hard_position() -> None:
    commands = [[MANSUBA, "mate", *HARD, "--jobs", jobs] for jobs in (2, 1)]
    two, one = wall_times(commands, 7)
    speed_row("No mate in 6 in Kiwipete, 2 threads, wall time", two, "1 thread", one)
    for megabytes in 16, 64:
        command = [
            MANSUBA,
            "mate",
            KIWIPETE,
            "--max",
            9,
            "--time",
            5,
            "--memory",
            megabytes,
        ]
        peak = f"{peak_megabytes(command):.1f} MB"
        row(f"Peak memory with `--memory {megabytes}`", peak)


def against_popeye(setup: Setup, collection: Path, popeye: Path) -> None:
    for moves in 4, 5:
        fens = [fen for fen, length in problems(collection) if length == moves]
        listed = setup.file("group", "".join(f"{fen} dm {moves};\n" for fen in fens))
        (ours,) = side_by_side([[MANSUBA, "mate", listed, "--jobs", 1]], None, 5)
        command = [popeye, "-maxmem", "1G"]
        inputs = (setup.file("problem", popeye_problem(fen, moves)) for fen in fens)
        theirs = sum(timed(command, path).processor for path in inputs)
        speed_row(f"All keys, {len(fens)} composed mates in {moves}", ours, "Popeye", theirs)


def against_matefish(collection: Path, matefish: Path) -> None:
    # It clears this table for each search, so only searches of seconds gain from a large one.
    engine = UciEngine(matefish, {**MATEFISH_OPTIONS, "PNS Hash": "512"})
    ours, theirs = [], []
    for fen, moves in problems(collection):
        command = [
            MANSUBA,
            "mate",
            fen,
            "--first",
            "--max",
            moves,
            "--time",
            5,
            "--jobs",
            1,
        ]
        times = timed(command)
        ours.append(times.wall if times.status == 0 else None)
        theirs.append(engine.seconds_to_mate(fen, moves, 5))
    engine.close()
    for limit in 1, 5:
        solved = [
            sum(time is not None and time < limit for time in side) for side in (ours, theirs)
        ]
        work = f"`--first`, {len(ours)} mates in 6 to 10, {duration(limit)} each"
        row(work, f"{solved[0]} solved", f"Matefish {solved[1]}")


def run(setup: Setup) -> None:
    perft(setup)
    library()
    hard_position()
    if setup.data and setup.popeye:
        against_popeye(setup, setup.data / "mate/composed.epd", setup.popeye)
    if setup.data and setup.matefish:
        against_matefish(setup.data / "mate/deep.epd", setup.matefish)
