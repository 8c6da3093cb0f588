"""Drives other chess programs. None is part of this project; their paths are given to bench/run."""

import re
import subprocess
import threading
import time
from pathlib import Path
from typing import Any


def popeye_commands(fen: str, stipulation: str, options: str = "") -> str:
    """Popeye's commands for a position in which the side to move starts."""
    placement, turn, rights, passed = fen.split()[:4]
    barred = [rook for right, rook in zip("KQkq", ("h1", "a1", "h8", "a8")) if right not in rights]
    if barred:
        options += " NoCastling " + "".join(barred)
    if passed != "-":
        ranks = "765" if passed[1] == "6" else "234"
        options += " EnPassant " + "".join(passed[0] + rank for rank in ranks)
    if (turn == "b") != ("h" in stipulation and not stipulation.endswith(".5")):
        options += " HalfDuplex"
    return (
        f"Option NoBoard {options}\nStipulation {stipulation}\n"
        f"Forsyth {placement.replace('N', 'S').replace('n', 's')}\n"
    )


def popeye_listed_problem(case: dict[str, Any], options: str) -> str:
    """The same for a line of problems.jsonl."""
    return (
        f"Option NoBoard {options} {'Duplex' * case['duplex']}\nStipulation {case['stip']}\n"
        f"Forsyth {case['board'].replace('N', 'S').replace('n', 's')}\n"
        + "".join(f"Twin {twin}\n" for twin in case["twins"])
    )


def popeye_problem(fen: str, moves: int) -> str:
    return f"BeginProblem\n{popeye_commands(fen, f'#{moves}')}EndProblem\n"


def uci_seconds_to_mate(
    engine: Path, options: dict[str, str], fen: str, moves: int, limit: float
) -> float | None:
    """How long a UCI engine takes to report a mate within `moves`, not counting its start-up."""
    pipe = subprocess.PIPE
    with subprocess.Popen([engine], stdin=pipe, stdout=pipe, text=True, bufsize=1) as process:
        assert process.stdin and process.stdout
        for name, value in options.items():
            process.stdin.write(f"setoption name {name} value {value}\n")
        process.stdin.write(f"position fen {fen} 0 1\nisready\n")
        while process.stdout.readline().strip() not in ("readyok", ""):
            pass
        timer = threading.Timer(limit, process.kill)
        timer.start()
        start = time.perf_counter()
        process.stdin.write(f"go mate {moves}\n")
        seconds = None
        for line in process.stdout:
            score = re.search(r"score mate (\d+)", line)
            if score and int(score[1]) <= moves:
                seconds = time.perf_counter() - start
            if seconds is not None or line.startswith("bestmove"):
                break
        timer.cancel()
        process.kill()
        return seconds
