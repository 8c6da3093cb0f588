"""The other outputs. Each needs its own part of the play, so it solves the puzzles again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, cast

from . import _core
from ._answer import Answer
from ._errors import InputError
from ._options import Request
from ._reading import Puzzle, checked, records_of
from ._running import Job, raise_for, stream

Task = tuple[_core.Record, Request]


def _tasks(items: Iterable[Answer | Puzzle], whole_records: bool = False) -> list[Task]:
    """An answer is asked its own question again, and any other puzzle the one that it states."""
    if isinstance(items, str):
        raise TypeError("expected a list of answers or puzzles, not one text")
    tasks: list[Task] = []
    last = None
    for number, item in enumerate(items, 1):
        if not isinstance(item, Answer):
            plain = Request("any", {})
            tasks += [(checked(one), plain) for one in records_of(item, plain.asking(), number)]
            continue
        call, options = item._request
        request = Request("mate" if call == "scan" else call, options)
        part = item._found.part
        if not whole_records:
            tasks.append((item.puzzle, Request(request.call, {**options, "only_part": part})))
            continue
        place = item.to_dict()["record"], item.puzzle.file, item.puzzle.text
        if last is None or last[0] != place or last[1] >= part:
            tasks.append((item.puzzle, request))
        last = place, part
    return tasks


def _solved(tasks: list[Task], writer: _core.Writer | None = None, **more: Any) -> Iterator[Answer]:
    def job(record: _core.Record, request: Request) -> Job:
        asking = Request(request.call, {**request.options, **more}).asking()
        if writer:
            writer.prepare(asking)
        return [record], asking, request

    first = tasks[0][1] if tasks else Request("any", {})
    for answer in stream(
        first.worker(len(tasks) > 1), (job(*task) for task in tasks), first.jobs()
    ):
        # The caller knows of an invalid answer, but not yet of an invalid puzzle.
        if answer._request.call == "any":
            raise_for(answer)
        yield answer


def _found(answer: Answer) -> _core.Found:
    return cast(_core.Found, answer._found)


def write(items: Iterable[Answer | Puzzle], format: str) -> str:
    """A file's text: "text", "json", "epd", "pgn", "csv", "olv", "latex", "html" or "popeye".

    Tours have only the first three, and walks the first two.
    """
    tasks = _tasks(items, whole_records=_core.Writer(format, None).is_per_record)
    writer = _core.Writer(format, next((one for one, _ in tasks if one._error is None), None))
    texts, appendix = [], []
    for found in map(_found, _solved(tasks, writer)):
        texts.append(writer.text_of(found))
        appendix.append(writer.appendix_of(found))
    return "".join([writer.header(), *texts, writer.turn(), *appendix, writer.footer()])


def overview(items: Iterable[Answer | Puzzle]) -> str:
    """Chess problems counted by stipulation and verdict, and a list of those that need a look."""
    table = _core.Overview()
    for answer in _solved(_tasks(items)):
        table.add(_found(answer))
    return table.text()


@dataclass(frozen=True)
class Worksheet:
    """Three HTML documents: the puzzles with their answers at the end, and each of those alone."""

    count: int
    html: str = field(repr=False)
    puzzles: str = field(repr=False)
    answers: str = field(repr=False)


def worksheet(
    items: Iterable[Answer | Puzzle],
    title: str = "",
    *,
    name_line: bool = True,
    answer_lines: int = 1,
) -> Worksheet:
    """Six puzzles a page, none twice. Raises `InputError` for one that is not solved."""
    sheet = _core.Sheet(title, name_line, answer_lines)
    puzzles, answers = [], []
    for answer in _solved(_tasks(items), answer_key=True):
        if answer.status != "solved":
            raise InputError(str(answer), answer.puzzle.file, answer.puzzle.line)
        puzzle, key = sheet.add(_found(answer))
        puzzles.append(puzzle)
        answers.append(key)
    if not puzzles:
        raise InputError("a worksheet needs a puzzle")
    front, back = sheet.start() + "".join(puzzles), "".join(answers) + sheet.end()
    whole = front + sheet.turn_to_answers() + back
    return Worksheet(len(sheet), whole, front + sheet.end(), sheet.start_answer_key() + back)
