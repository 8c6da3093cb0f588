from __future__ import annotations

from typing import NamedTuple

from ._options import Request
from ._running import results_of


class Proof(NamedTuple):
    """One proof of a certificate. It has a `claim` and a `fen` if it holds, and else a `fault`."""

    line: int
    fault: str
    claim: str
    fen: str

    @property
    def holds(self) -> bool:
        return not self.fault


def verify(certificate: str, time: float | None = None) -> list[Proof]:
    """Checks the text of a certificate by the rules of chess alone, with no search.

    Raises `InputError` for text that is no whole certificate, and `Undecided` after `time`.
    """
    worker = Request("verify", {"time": time}).worker()
    worker.verify(certificate)
    return results_of(worker, Proof._make)
