"""Random fairy problems in Popeye's input language."""

import re
from collections.abc import Sequence
from random import Random

from measure import ROOT

TABLES = (ROOT / "include/mansuba/fairy.hpp").read_text()
CONDITIONS: list[str] = [
    name
    for path in sorted(ROOT.glob("src/fairy/conditions/*.cpp"))
    for name in re.findall(r'^constexpr Condition \w+\{\s*"([^"]+)"', path.read_text(), re.M)
]
FAMILIES: dict[str, list[str]] = {}
for family, code in re.findall(r'\{"([\w ]+)", "(\w+)[^"]*", "[^"]+", "[^"]+", Role', TABLES):
    FAMILIES.setdefault(family, []).append(code)
FAIRY_MEN = [code for codes in FAMILIES.values() for code in codes]
SQUARES = [file + rank for rank in "12345678" for file in "abcdefgh"]


def near(random: Random, square: int, reach: int) -> int:
    file, rank = (min(max(at + random.randint(-reach, reach), 0), 7) for at in divmod(square, 8))
    return 8 * file + rank


def pieces(
    random: Random, men: int, codes: Sequence[str], neutral: float = 0, royal: float = 0
) -> str:
    """The men crowd round the kings, so that many positions have a solution."""
    centre = random.choice([0, 3, 7, 24, 39, 56, 60, 63, random.randrange(64)])
    board: dict[int, str] = {}
    if random.random() < 0.1:
        board = {4: "white K", random.choice([0, 7]): "white R"}
        if random.random() < 0.5:
            board = {square ^ 56: man.replace("white", "black") for square, man in board.items()}
    for colour in "black", "white":
        while not any(man.startswith(colour) for man in board.values()):
            code = random.choice([*codes, *"QRBS"])
            king = f"royal {code}" if random.random() < royal else "K"
            board.setdefault(near(random, centre, 1 + len(board)), f"{colour} {king}")
    while len(board) < men:
        square = near(random, centre, random.choice([2, 3, 7]))
        code = random.choice(codes if codes and random.random() < 0.45 else "QRRBBSSPPPP")
        colour = "neutral" if random.random() < neutral else random.choice(["white", "black"])
        if code not in ("P", "BP") or 8 <= square < 56:
            board.setdefault(square, f"{colour} {code}")
    return " ".join(man + SQUARES[square] for square, man in board.items())


def problem(men: str, stipulation: str, conditions: str = "", options: str = "") -> str:
    stated = f"Condition {conditions}\n" if conditions else ""
    return f"Pieces {men}\nStipulation {stipulation}\n{stated}Option NoBoard {options}\n"
