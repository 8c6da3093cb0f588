"""Hands records to the library's threads, and takes their answers in order."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import chain, islice
from typing import Any, Union

from . import _core
from ._answer import Answer
from ._errors import InputError, Undecided
from ._options import Request
from ._reading import Path, Puzzle, Reader, records_of

Chunk = Union[list[_core.Record], _core.Entries]
Job = tuple[Chunk, _core.Asking, Request]


def results_of(worker: _core.Worker, make: Callable[[Any], Any] = lambda found: found) -> list[Any]:
    """All that its one job gives."""
    results: list[Any] = []
    with closing(worker):
        try:
            while (parcel := worker.take()) is not None:
                results.extend(map(make, parcel))
        except Undecided as undecided:
            undecided.found = results
            raise
    return results


def raise_for(answer: Answer) -> None:
    if answer.error is not None:
        fields = answer.to_dict()
        raise InputError(answer.error, fields.get("file", ""), fields.get("line", 0))


def parts_of(puzzle: Puzzle, request: Request) -> list[Answer]:
    """With all threads on the one puzzle."""
    asking, worker = request.asking(), request.worker()
    worker.answer(records_of(puzzle, asking), asking)
    answers = results_of(worker, lambda found: Answer(found, request))
    for answer in answers:
        raise_for(answer)
    return answers


def only_answer(puzzle: Puzzle, request: Request) -> Answer:
    answer, *others = parts_of(puzzle, request)
    if others:
        cause = f"this has {len(others) + 1} answers, which {request.call}_all([...]) gives"
        raise InputError(cause, answer.puzzle.file, answer.puzzle.line)
    return answer


def stream(worker: _core.Worker, jobs: Iterable[Job], threads: int) -> Iterator[Answer]:
    """Several jobs wait for each thread, which keeps it busy past a slow one."""
    waiting: deque[Request] = deque()

    def take() -> list[Answer]:
        request = waiting.popleft()
        return [Answer(found, request) for found in worker.take() or ()]

    with closing(worker):
        for records, asking, request in jobs:
            worker.answer(records, asking)
            waiting.append(request)
            while len(waiting) >= 8 * threads or worker.has_parcel:
                yield from take()
        while waiting:
            yield from take()


def batch(puzzles: Iterable[Puzzle] | Path, request: Request) -> Iterator[Answer]:
    asking, worker = request.asking(), request.worker(is_batch=True)
    source = Reader(puzzles, request) if isinstance(puzzles, (str, os.PathLike)) else puzzles
    chunks: Iterator[Chunk]
    if isinstance(source, Reader) and (source is not puzzles or not asking.changes_puzzle):
        chunks = (entries.take(worker.chunk_size) for entries in iter(source._entries, None))
    else:
        numbered = enumerate(
            iter(source._next_record, None) if isinstance(source, Reader) else source, 1
        )
        records = chain.from_iterable(records_of(one, asking, number) for number, one in numbered)
        chunks = iter(lambda: list(islice(records, worker.chunk_size)), [])
    return stream(worker, ((chunk, asking, request) for chunk in chunks), request.jobs())
