"""Compares two saved runs of the benchmark. The status is 1 if sameside got slower or larger."""

from __future__ import annotations

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

from saved_run import BadRunError, Contender, Row, Run, read_run


@dataclass(frozen=True)
class Change:
    row: str
    before: Contender
    after: Contender
    machine: float | None
    """How the time of the same row's peer or floor changed, which is no doing of sameside's."""

    @property
    def time(self) -> float:
        return self.after.nanoseconds / self.before.nanoseconds

    def verdict(self, tolerance: float) -> str:
        """A change counts only if it shows both by the clock and beside the machine's own."""
        changes = (self.time, self.time / (self.machine or 1))
        if min(changes) > 1 + tolerance:
            return "SLOWER"
        held, holds = self.before.held_bytes, self.after.held_bytes
        if held is not None and holds is not None and holds > held * (1 + tolerance):
            return "LARGER"
        return "faster" if max(changes) < 1 / (1 + tolerance) else ""


def twin(contender: Contender, row: Row) -> Contender | None:
    """The quickest floor loop, and so its name, may differ between runs."""

    def key(each: Contender) -> tuple[object, ...]:
        return each.role, each.role == "floor" or each.name, each.isa, each.threads

    return next((each for each in row.contenders if key(each) == key(contender)), None)


def machine_change(before: Row, after: Row) -> float | None:
    for role in ("peer", "floor"):
        for each in before.contenders:
            if each.role == role and (other := twin(each, after)):
                return other.nanoseconds / each.nanoseconds
    return None


def changes_between(before: Run, after: Run) -> tuple[list[Change], list[str]]:
    """Also returns what could not be compared, and why."""
    changes, left_out = [], []
    for name, old in before.rows.items():
        new = after.rows.get(name)
        if new is None:
            left_out.append(f"{name}: only in the first run")
        elif new.size != old.size:
            left_out.append(f"{name}: of size {old.size:,} and then {new.size:,}")
        else:
            pairs = [(each, twin(each, new)) for each in old.contenders if each.role == "sameside"]
            machine = machine_change(old, new)
            changes += [Change(name, each, other, machine) for each, other in pairs if other]
            left_out += [
                f"{name}, {each.name}, {each.isa}, threads {each.threads}: only in the first run"
                for each, other in pairs
                if not other
            ]
    left_out += [
        f"{name}: only in the second run" for name in after.rows if name not in before.rows
    ]
    return changes, left_out


def print_table(changes: list[Change], tolerance: float) -> None:
    print("| row | contender | isa | threads | ns before | ns after | time | machine | |")
    print("|---|---|---|--:|--:|--:|--:|--:|---|")
    for change in changes:
        cells = [
            change.row.replace("|", "\\|"),
            change.after.name,
            change.after.isa,
            change.after.threads,
            f"{change.before.nanoseconds:,.2f}",
            f"{change.after.nanoseconds:,.2f}",
            f"{change.time - 1:+.0%}",
            "" if change.machine is None else f"{change.machine - 1:+.0%}",
            change.verdict(tolerance),
        ]
        print("| " + " | ".join(map(str, cells)) + " |")
    print()


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/dev bench compare", description=__doc__)
    parser.add_argument("before", type=Path)
    parser.add_argument("after", type=Path)
    parser.add_argument(
        "--tolerance", type=float, default=0.15, help="the share that is noise (default: 0.15)"
    )
    arguments = parser.parse_args()
    if not arguments.tolerance >= 0:
        parser.error("--tolerance must be 0 or more")
    try:
        before, after = read_run(arguments.before), read_run(arguments.after)
    except BadRunError as error:
        parser.error(str(error))
    changes, left_out = changes_between(before, after)
    if not changes:
        parser.error("\n".join(["the runs have nothing to compare", *left_out[:5]]))

    print_table(changes, arguments.tolerance)
    for key, value in before.context.items():
        if after.context.get(key) != value:
            print(f"- {key} was {value}, and is {after.context.get(key)}")
    for (row, quantity), outcome in before.outcomes.items():
        if {outcome, now := after.outcomes.get((row, quantity))} == {"met", "missed"}:
            print(f"- {row}, {quantity}: was {outcome}, and is {now}")
    for reason in left_out:
        print(f"- not compared: {reason}")
    worse = sum(change.verdict(arguments.tolerance).isupper() for change in changes)
    print(f"\n{worse} of {len(changes)} got slower or larger.")
    return 1 if worse else 0


if __name__ == "__main__":
    sys.exit(main())
