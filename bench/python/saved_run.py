"""A run of the benchmark, as its `--json` flag saves it."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any


class BadRunError(Exception):
    """The file cannot be read as a run. The message names it and the cause."""


@dataclass(frozen=True)
class Contender:
    role: str
    name: str
    isa: str | None
    threads: int
    nanoseconds: float
    held_bytes: int | None


@dataclass(frozen=True)
class Row:
    size: int
    contenders: list[Contender]


@dataclass(frozen=True)
class Run:
    context: dict[str, str]
    rows: dict[str, Row]
    """By name, without those that were skipped."""
    outcomes: dict[tuple[str, str], str]
    """By row and quantity."""


def read_contender(saved: dict[str, Any]) -> Contender:
    label = saved["role"], saved["name"], saved["isa"], saved["threads"]
    return Contender(*label, float(saved["ns_per_unit"]), saved["bytes"])


def read_run(path: Path) -> Run:
    try:
        saved = json.loads(path.read_text(encoding="utf-8"))
        rows = {
            str(row["name"]): Row(int(row["size"]), list(map(read_contender, row["contenders"])))
            for row in saved["rows"]
            if row["skipped"] is None
        }
        outcomes = {(each["row"], each["quantity"]): each["outcome"] for each in saved["targets"]}
        run = Run(dict(saved["context"]), rows, outcomes)
    except OSError as error:
        raise BadRunError(f"{path}: {error.strerror}") from error
    except KeyError as error:
        raise BadRunError(f"{path}: not a run saved by --json: it lacks {error}") from error
    except (TypeError, ValueError) as error:
        raise BadRunError(f"{path}: not a run saved by --json: {error}") from error
    for name, row in rows.items():
        if not all(0 < each.nanoseconds < math.inf for each in row.contenders):
            raise BadRunError(f"{path}: the row {name} has a time that is not positive and finite")
    return run
