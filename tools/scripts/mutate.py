#!/usr/bin/env python3
"""Plants each fault of tests/contract/mutants.txt, and fails unless a test notices it.

The faults are compiled together into a copy of the project, each behind a switch that is read at
run time, so one build serves them all.
"""

import argparse
import os
import platform
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FLIPS = {" < ": " <= ", " <= ": " < ", " > ": " >= ", " >= ": " > "}
SWITCH = """#pragma once
#include <cstdlib>
inline const int planted = std::getenv("MUTANT") ? std::atoi(std::getenv("MUTANT")) : -1;
"""
# The quickest first. These are the tests that CI runs, so no slow one counts.
SUITES = [
    ("tests/sameside_same_bits_tests", "SameBits.OnOneThread*"),
    ("tests/sameside_simd_tests", "TightBounds*"),
    ("tests/oracle/sameside_oracle_tests", "ExactStages.*"),
    ("tests/sameside_simd_tests", "-Slow*"),
    ("tests/oracle/sameside_oracle_tests", "-Slow*"),
]


@dataclass(frozen=True)
class Mutant:
    file: str
    start: int
    line: int
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.old} => {self.new}"


def flipped(comparison: str) -> str:
    operators = [operator for operator in FLIPS if operator in comparison]
    if len(operators) != 1:
        sys.exit(f"mutants.txt: '{comparison}' is not one comparison")
    return comparison.replace(operators[0], FLIPS[operators[0]])


def read_mutants() -> list[Mutant]:
    mutants: list[Mutant] = []
    file = source = ""
    for line in (ROOT / "tests/contract/mutants.txt").read_text().splitlines():
        if line.startswith("["):
            file = "kernels/" + line.strip("[]")
            source = (ROOT / file).read_text()
        elif line and not line.startswith("#"):
            old, _, new = line.partition(" => ")
            places = [m.start() for m in re.finditer(rf"(?<![\w.]){re.escape(old)}(?!\w)", source)]
            if not places:
                sys.exit(f"mutants.txt: {file} no longer has '{old}'")
            mutants += [
                Mutant(file, at, source.count("\n", 0, at) + 1, old, new or flipped(old))
                for at in places
            ]
    return mutants


def with_switches(file: str, mutants: list[Mutant]) -> bytes:
    own = [(number, mutant) for number, mutant in enumerate(mutants) if mutant.file == file]
    if not own:
        return (ROOT / file).read_bytes()
    source = (ROOT / file).read_text()
    for number, mutant in sorted(own, key=lambda pair: -pair[1].start):
        choice = f"(planted == {number} ? ({mutant.new}) : ({mutant.old}))"
        source = source[: mutant.start] + choice + source[mutant.start + len(mutant.old) :]
    return ('#include "base/planted.hpp"\n' + source).encode()


def write_copy(copy: Path, mutants: list[Mutant]) -> None:
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    files = {name: with_switches(name, mutants) for name in names if (ROOT / name).is_file()}
    files["kernels/base/planted.hpp"] = SWITCH.encode()
    for name, content in files.items():
        target = copy / name
        # An untouched file is not compiled again.
        if not target.exists() or target.read_bytes() != content:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)


def build(copy: Path, jobs: int) -> Path:
    folder = copy / "build/mutants"
    isa = "sse2" if platform.machine() == "x86_64" else "neon"
    options = ["-GNinja", "-DSAMESIDE_BUILD_TESTS=ON", f"-DSAMESIDE_INSTRUCTION_SETS={isa}"]
    subprocess.run(["cmake", "-S", copy, "-B", folder, *options], check=True, stdout=sys.stderr)
    targets = {Path(program).name for program, _ in SUITES}
    subprocess.run(["ninja", "-C", folder, f"-j{jobs}", *targets], check=True, stdout=sys.stderr)
    return folder


def first_failure(folder: Path, number: int) -> str | None:
    """The test that fails or crashes with that mutant planted."""
    # Not everyone has the shared folder, so its tests do not count.
    environment = {name: value for name, value in os.environ.items() if name != "SAMESIDE_SHARED"}
    for program, tests in SUITES:
        run = subprocess.run(
            [str(folder / program), f"--gtest_filter={tests}", "--gtest_fail_fast"],
            env={**environment, "MUTANT": str(number)},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if run.returncode != 0:
            failed = re.findall(r"\[  FAILED  \] ([\w./]+)", run.stdout)
            started = re.findall(r"\[ RUN      \] (\S+)", run.stdout)
            return str(failed[0] if failed else f"a crash in {(started or [program])[-1]}")
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="only the mutants that match")
    parser.add_argument("--list", action="store_true", help="print the mutants, and build nothing")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()

    mutants = read_mutants()
    chosen = [i for i, mutant in enumerate(mutants) if re.search(arguments.pattern, str(mutant))]
    if not chosen:
        sys.exit(f"no mutant matches '{arguments.pattern}'")
    if arguments.list:
        print("\n".join(str(mutants[i]) for i in chosen))
        return 0

    copy = ROOT / "build/mutants"
    write_copy(copy, mutants)
    folder = build(copy, arguments.jobs)
    if failure := first_failure(folder, -1):
        sys.exit(f"{failure} fails with no fault planted")
    survivors = 0
    with ThreadPoolExecutor(arguments.jobs) as pool:
        failures = pool.map(lambda number: first_failure(folder, number), chosen)
        for number, failure in zip(chosen, failures, strict=True):
            print(f"{mutants[number]}\n    {failure or 'SURVIVED'}", flush=True)
            survivors += failure is None
    print(f"{len(chosen) - survivors} of {len(chosen)} mutants were noticed")
    return 1 if survivors else 0


if __name__ == "__main__":
    sys.exit(main())
