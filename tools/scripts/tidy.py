#!/usr/bin/env python3
"""Runs clang-tidy on the given sources, with the flags that build/lint compiles them with.

Most of its time would go to the same headers, again and again. So sources that share their flags
and their .clang-tidy are pasted into one file and checked as a batch. A source that a failed batch
complains of is checked alone, and only that result counts.
"""

import argparse
import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GCC_ONLY = {"-fno-allow-store-data-races"}
BATCH_SIZE = 24
# The analyser's steps for each function. Its own limit of 225,000 takes several times as long.
ANALYSER_BUDGET = ("-Xclang", "-analyzer-config", "-Xclang", "max-nodes=20000")
# Generic code is checked in full for these instruction sets, of which a build has at most one.
FULLY_CHECKED = {"-DSAMESIDE_ISA=avx2", "-DSAMESIDE_ISA=neon"}
# The name that a line declares, if it starts at the margin as all at namespace scope do.
DECLARATION = re.compile(
    r"^(?!namespace|using namespace|template)[\w\[][^(={;\n]*? (\w+)(?: final)? ?(?:[(={;]|: )",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Settings:
    """What the sources of a batch have in common."""

    flags: tuple[str, ...]
    configs: tuple[Path, ...]
    suffix: str


def read_groups(sources: list[Path], extra: tuple[str, ...]) -> dict[Settings, list[Path]]:
    commands = defaultdict(set)
    for entry in json.loads((ROOT / "build/lint/compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags = tuple(flag for flag in words[1 : words.index("-o")] if flag not in GCC_ONLY)
        commands[Path(entry["file"]).resolve()].add(flags)

    groups = defaultdict(list)
    for source in sources:
        configs = tuple(path for up in source.parents[::-1] for path in up.glob(".clang-tidy"))
        # A source without a command is a consumer, which a test builds in a project of its own.
        plain = ("-std=c99" if source.suffix == ".c" else "-std=c++20", f"-I{ROOT}/include")
        for flags in commands.get(source, {plain}):
            groups[Settings(flags + extra, configs, source.suffix)].append(source)

    # The other instruction sets differ only in their header of lanes, which one source brings in.
    for settings, group in groups.items():
        isa = {flag for flag in settings.flags if flag.startswith("-DSAMESIDE_ISA=")}
        if isa - FULLY_CHECKED:
            in_full = [s for s in group if any(FULLY_CHECKED & {*f} for f in commands[s])]
            group[:] = [source for source in group if source not in in_full[:-1]]
    return groups


@cache
def declared_names(source: Path) -> set[str]:
    return set(DECLARATION.findall(source.read_text()))


def make_batches(sources: list[Path]) -> list[list[Path]]:
    """Keeps sources apart that declare the same name, since together they may not compile."""
    batches: list[list[Path]] = []
    for source in sources:
        for batch in batches:
            clash = any(declared_names(source) & declared_names(other) for other in batch)
            if len(batch) < BATCH_SIZE and not clash:
                batch.append(source)
                break
        else:
            batches.append([source])
    return batches


def run_tidy(tidy: str, source: Path, flags: list[str]) -> subprocess.CompletedProcess[str]:
    command = [tidy, "--quiet", str(source), "--", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def suspects(tidy: str, settings: Settings, batch: list[Path]) -> list[Path]:
    """Checks the sources as one file. If that fails, returns those to blame, or else them all."""
    texts = [source.read_text() + "\n" for source in batch]
    folders = dict.fromkeys(f"-iquote{source.parent}" for source in batch)
    with tempfile.TemporaryDirectory() as scratch:
        # Each .clang-tidy adds to those above it.
        folder = Path(scratch)
        for config in settings.configs:
            folder = folder / "nested"
            folder.mkdir()
            shutil.copy(config, folder)
        # Several checks skip all but the main file, so #include would not do.
        pasted = folder / f"batch{settings.suffix}"
        pasted.write_text("".join(texts))
        run = run_tidy(tidy, pasted, [*settings.flags, *folders])
    if run.returncode == 0:
        return []
    owners = [s for s, text in zip(batch, texts, strict=True) for _ in range(text.count("\n"))]
    lines = re.findall(rf"^{re.escape(str(pasted))}:(\d+):\d+: error", run.stdout, re.MULTILINE)
    return list(dict.fromkeys(owners[int(line) - 1] for line in lines)) or batch


def check(tidy: str, settings: Settings, batch: list[Path]) -> bool:
    if len(batch) > 1:
        alone = suspects(tidy, settings, batch)
        if not alone:
            return True
        print("checking alone:", *(source.name for source in alone), file=sys.stderr, flush=True)
        rest = [source for source in batch if source not in alone]
        parts = [[source] for source in alone] + ([rest] if rest else [])
        results = [check(tidy, settings, part) for part in parts]
        return all(results)
    run = run_tidy(tidy, batch[0], list(settings.flags))
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
    return run.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+", type=Path)
    parser.add_argument("--tidy", default=shutil.which("clang-tidy-22") or "clang-tidy")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--deep", action="store_true", help="give the analyser its full budget")
    arguments = parser.parse_args()
    if not shutil.which(arguments.tidy):
        parser.error(f"{arguments.tidy} is not on the PATH")

    # GCC's folder supplies omp.h to a version of Clang that has none installed.
    gcc_headers = subprocess.check_output(["g++", "-print-file-name=include"], text=True).strip()
    always = ("-Wno-unknown-warning-option", f"-idirafter{gcc_headers}")
    sources = sorted({source.resolve() for source in arguments.sources})
    groups = read_groups(sources, always if arguments.deep else always + ANALYSER_BUDGET)
    work = [(settings, batch) for settings in groups for batch in make_batches(groups[settings])]
    # Largest first, so that no core is left with a long batch at the end.
    work.sort(key=lambda job: -sum(source.stat().st_size for source in job[1]))
    with ThreadPoolExecutor(arguments.jobs) as pool:
        passed = list(pool.map(partial(check, arguments.tidy), *zip(*work, strict=True)))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
