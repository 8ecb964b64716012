#!/usr/bin/env python3
"""Runs clang-tidy on the given sources, once for each way that build/lint compiles them.

Much of its time would go to parsing the same system headers, so those are precompiled once for
each set of language flags that several sources share.
"""

import argparse
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GCC_ONLY = {"-fno-allow-store-data-races"}
HEADERS = ["algorithm", "array", "cmath", "functional", "memory", "optional", "span", "string"]
WORTH_PRECOMPILING = 5


@dataclass(frozen=True)
class Unit:
    source: str
    folder: str
    flags: tuple[str, ...]

    def language(self) -> tuple[str, ...]:
        """The flags that a precompiled header must share."""
        prefixes = ("-f", "-m", "-O", "-std=", "-DNDEBUG", "-DGTEST_")
        return tuple(flag for flag in self.flags if flag.startswith(prefixes))


def read_units(sources: list[str]) -> list[Unit]:
    commands = json.loads((ROOT / "build/lint/compile_commands.json").read_text())
    units = []
    for source in sources:
        path = Path(source).resolve()
        own = [entry for entry in commands if Path(entry["file"]).resolve() == path]
        for entry in own:
            words = shlex.split(entry["command"])
            flags = [flag for flag in words[1 : words.index("-o")] if flag not in GCC_ONLY]
            units.append(Unit(entry["file"], entry["directory"], tuple(flags)))
        if not own:
            # A consumer that a test builds in a project of its own.
            standard = "-std=c99" if source.endswith(".c") else "-std=c++20"
            flags = [standard, f"-I{ROOT}/include"]
            units.append(Unit(str(path), str(ROOT), tuple(flags)))
    return list(dict.fromkeys(units))


def precompile(compiler: str, language: tuple[str, ...], target: Path) -> list[str]:
    """Returns the flags that use it."""
    is_test = any(flag.startswith("-DGTEST_") for flag in language)
    header = target.with_suffix(".hpp")
    names = [*HEADERS, "gtest/gtest.h"] if is_test else HEADERS
    header.write_text("".join(f"#include <{name}>\n" for name in names))
    options = ["-x", "c++-header", "-fpch-instantiate-templates", str(header), "-o", str(target)]
    subprocess.run([compiler, *language, *options], check=True)
    return ["-include-pch", str(target)]


def check(tidy: str, unit: Unit, extra: list[str]) -> bool:
    command = [tidy, "--quiet", unit.source, "--", *unit.flags, *extra]
    run = subprocess.run(command, cwd=unit.folder, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
    return run.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+")
    parser.add_argument("--tidy", default="clang-tidy")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()

    units = read_units(arguments.sources)
    # GCC's folder supplies omp.h to a version of Clang that has none installed.
    gcc_headers = subprocess.check_output(["g++", "-print-file-name=include"], text=True).strip()
    always = ["-Wno-unknown-warning-option", f"-idirafter{gcc_headers}"]
    # Only the compiler of the same version makes headers that it can read.
    compiler = shutil.which("clang++", path=Path(arguments.tidy).resolve().parent) or ""
    uses = Counter(unit.language() for unit in units if compiler and unit.source.endswith(".cpp"))
    shared = [language for language, count in uses.items() if count >= WORTH_PRECOMPILING]

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(arguments.jobs) as pool:
        targets = [Path(scratch, f"{i}.pch") for i in range(len(shared))]
        made = pool.map(precompile, [compiler] * len(shared), shared, targets)
        precompiled = dict(zip(shared, made, strict=True))
        extras = [always + precompiled.get(unit.language(), []) for unit in units]
        passed = list(pool.map(check, [arguments.tidy] * len(units), units, extras))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
