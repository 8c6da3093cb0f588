"""A batch from Python, beside the command and beside a search that python-chess makes."""

from halves import mates_in
from measure import MANSUBA, ROOT, Setup, duration, output, row, wall_times

PYTHON = ROOT / "build/venv/bin/python"
RECORDS = 200_000
SAMPLE = 40

BATCH = "import sys, mansuba; print(sum(1 for _ in mansuba.mate_all(mansuba.read(sys.argv[1]))))"
WITH_KEYS = "import sys, mansuba; print(sum(len(a.keys) for a in mansuba.mate_all(sys.argv[1])))"

# Every key of a mate in 2, as anyone would first write it. It prints the seconds for each position.
PLAIN = """
import sys, time
sys.path.append(sys.argv[1])
import chess

def after(board, move, test):
    board.push(move)
    result = test(board)
    board.pop()
    return result

def mates(board):
    return any(after(board, move, chess.Board.is_checkmate) for move in list(board.legal_moves))

def loses(board):
    replies = list(board.legal_moves)
    return all(after(board, reply, mates) for reply in replies) if replies else board.is_check()

boards = [chess.Board(fen) for fen in sys.stdin]
start = time.perf_counter()
for board in boards:
    assert [move for move in list(board.legal_moves) if after(board, move, loses)]
print((time.perf_counter() - start) / len(boards))
"""


def run(setup: Setup) -> None:
    if not setup.data:
        return
    for name in "polgar", "composed":
        fens = [mate.fen for mate in mates_in(setup.data / f"mate/{name}.epd") if mate.moves == 2]
        copies = RECORDS // len(fens)
        path = setup.file("twos.epd", "".join(f"{fen} dm 2;\n" for fen in fens) * copies)
        count = copies * len(fens)
        assert int(output([PYTHON, "-c", BATCH, path])) == count
        command, *ours = wall_times(
            [
                [MANSUBA, "mate", path, "--json"],
                [PYTHON, "-c", BATCH, path],
                [PYTHON, "-c", WITH_KEYS, path],
            ],
            5,
        )
        for work, time in zip(
            (f"{count} mates in 2 of {name}.epd, wall time", "The same, reading each `keys`"), ours
        ):
            row(
                work,
                duration(time),
                f"the command {duration(command)}",
                f"{time / command:.2f}x as long",
            )
        sample = "\n".join(fens[:SAMPLE])
        plain = float(output([PYTHON, "-c", PLAIN, ROOT / "build/tools/site"], sample))
        each = ours[1] / count
        row(
            "The same, for each position",
            duration(each),
            f"python-chess {duration(plain)}",
            f"{plain / each:.0f}x",
        )
