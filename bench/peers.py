"""Drives other chess programs. None is part of this project; their paths are given to bench/run."""

import re
import subprocess
import threading
import time
from pathlib import Path


def popeye_problem(fen: str, moves: int) -> str:
    """Popeye's input for a position with White to move and no en passant right."""
    placement, turn, rights = fen.split()[:3]
    assert turn == "w"
    barred = [rook for right, rook in zip("KQkq", ("h1", "a1", "h8", "a8")) if right not in rights]
    options = "Option NoBoard" + (" NoCastling " + "".join(barred) if barred else "")
    return (
        f"BeginProblem\n{options}\nStipulation #{moves}\n"
        f"Forsyth {placement.replace('N', 'S').replace('n', 's')}\nEndProblem\n"
    )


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
