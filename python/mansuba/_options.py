"""The keyword arguments of each question. They are the command's flags."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from . import _core


class Resources(TypedDict, total=False):
    jobs: int | None
    memory: int | None


class SolveOptions(Resources, total=False):
    twins: Sequence[str]
    duplex: bool
    set_play: bool
    tries: bool
    tree: bool
    first: bool
    themes: bool
    limit: int
    language: str | None
    format: str | None


class MateOptions(Resources, total=False):
    first: bool
    mated: bool
    tries: bool
    tree: bool
    themes: bool
    proof: bool
    attempt: str | None
    language: str | None
    format: str | None


class ScanOptions(Resources, total=False):
    themes: bool
    language: str | None


class TourOptions(Resources, total=False):
    rules: str | None
    targets: Sequence[str] | None
    end: str | None
    end_beside: str | None
    ordered: bool
    avoid_attacked: bool
    count: bool
    routes: int
    attempt: str | None
    format: str | None


class WalkOptions(Resources, total=False):
    tolls: Mapping[str, int] | None
    default_toll: int | None
    lives: int | None
    diagonal: bool
    tradeoffs: bool
    format: str | None


class Request(NamedTuple):
    """A question and its options, in a form that can be pickled."""

    call: str
    options: dict[str, Any]

    def asking(self) -> _core.Asking:
        asking = _core.Asking(self.call)
        # Tolls take the default lives away, so stated ones must follow them.
        for name in sorted(self.options, key=lambda name: name == "lives"):
            value = self.options[name]
            if value is None or name in ("time", "jobs", "memory"):
                continue
            try:
                setattr(asking, name, value)
            except TypeError:
                raise TypeError(f"{name} cannot be {value!r}") from None
        return asking

    def jobs(self) -> int:
        jobs: int | None = self.options.get("jobs")
        if jobs is not None:
            return jobs
        return (
            len(os.sched_getaffinity(0))
            if hasattr(os, "sched_getaffinity")
            else os.cpu_count() or 1
        )

    def worker(self, is_batch: bool = False) -> _core.Worker:
        seconds, memory = self.options.get("time"), self.options.get("memory")
        try:
            return _core.Worker(seconds, 1024 if memory is None else memory, self.jobs(), is_batch)
        except TypeError:
            raise TypeError("time is in seconds, and memory and jobs are whole numbers") from None


def request(call: str, known: type, options: Mapping[str, Any], **named: Any) -> Request:
    for name in options.keys() - known.__annotations__.keys():
        raise TypeError(f"{call}() got an unexpected keyword argument {name!r}")
    return Request(call, {**options, **named})
