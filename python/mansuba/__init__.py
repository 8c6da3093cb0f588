"""An exact solver for chessboard puzzles.

>>> import mansuba
>>> mansuba.mate("kbK5/pp6/1P6/8/8/8/8/R7 w").keys
['a1a6']

Proved, disproved and out of budget are three different answers: see `Answer.status`.
"""

from ._answer import Answer
from ._certificates import Proof, verify
from ._composing import compose, vary
from ._core import Record, theme_names
from ._errors import InputError, Undecided
from ._questions import mate, mate_all, scan, solve, solve_all, tour, tour_all, walk, walk_all
from ._reading import Puzzle, Reader, read
from ._writing import Worksheet, overview, worksheet, write

__all__ = [
    "Answer",
    "InputError",
    "Proof",
    "Puzzle",
    "Reader",
    "Record",
    "Undecided",
    "Worksheet",
    "compose",
    "mate",
    "mate_all",
    "overview",
    "read",
    "scan",
    "solve",
    "solve_all",
    "theme_names",
    "tour",
    "tour_all",
    "vary",
    "verify",
    "walk",
    "walk_all",
    "worksheet",
    "write",
]
