"""The public collections, each cut in two: a half to tune on, and a half to measure on."""

import json
import re
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from measure import MANSUBA, Setup, output

Case = dict[str, Any]


def checksum(position: str) -> int:
    return zlib.crc32(position.split()[0].encode())


def is_test(position: str) -> bool:
    """By the men alone, so a problem falls in the same half in every collection."""
    return checksum(position) % 2 == 1


@dataclass
class Mate:
    fen: str
    moves: int
    line: list[str] = field(default_factory=list)


def mates_in(path: Path, test: bool = True) -> list[Mate]:
    """Those with `dm N` or `bm #N`, in an order that has nothing to do with the file's."""
    found = re.findall(r"^(.*?) (?:dm |bm #)(\d+);(?: PV: ([^;]*))?", path.read_text(), re.M)
    mates = [Mate(fen, int(moves), line.split()) for fen, moves, line in found]
    return sorted((m for m in mates if is_test(m.fen) == test), key=lambda m: checksum(m.fen))


def published_cases(setup: Setup, test: bool = True) -> list[Case]:
    assert setup.data
    files = setup.data.glob("*/problems.jsonl")
    cases = [json.loads(line) for path in sorted(files) for line in path.read_text().splitlines()]
    return [case for case in cases if case["published"] and is_test(case["board"]) == test]


def composed_problems(setup: Setup, kind: str, least_moves: int, test: bool = True) -> list[str]:
    """Orthodox ones, without their twins, as "BOARD STIPULATION". `kind` is a pattern."""
    pairs = [(case["board"], case["stip"]) for case in published_cases(setup, test)]
    if setup.yacpdb:
        files = sorted(setup.yacpdb.glob("*.olv"))
        listed = output([MANSUBA, "solve", *files, "--epd", "--time", 0.001])
        plain = [line for line in listed.splitlines() if " conditions " not in line]
        pairs += re.findall(r'^([\w/]+) [wb] .*?stip "([^"]+)"', "\n".join(plain), re.M)
    return [
        f"{board} {stipulation}"
        for board, stipulation in sorted(dict(pairs).items())
        if is_test(board) == test
        and (match := re.fullmatch(rf"{kind}(\d+)(\.5)?", stipulation))
        and int(match[1]) >= least_moves
    ]
