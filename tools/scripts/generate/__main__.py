"""Writes the generated parts of the C, C# and Python bindings, and of their tests and manual."""

import argparse
import sys
from pathlib import Path
from tomllib import TOMLDecodeError

import c_binding
import cpp_calls
import csharp_binding
import python_binding
from kernel_table import TABLE, Table, TableError, read_table

ROOT = TABLE.parents[1]


def generated_files(table: Table) -> dict[Path, str]:
    headers = {path: path.read_text() for path in ROOT.glob("include/sameside/c/*.h")}
    header = ROOT / "include/sameside/c/elementwise.h"
    headers[header] = c_binding.header(table)
    return {
        header: headers[header],
        ROOT / "bindings/c/elementwise.cpp": c_binding.source(table),
        ROOT / "bindings/csharp/Native.cs": csharp_binding.native(
            headers[path] for path in sorted(headers)
        ),
        ROOT / "bindings/python/native/elementwise.inc": cpp_calls.python_rows(table),
        ROOT / "bindings/python/sameside/_elementwise.py": python_binding.module(table),
        ROOT / "docs/python-kernels.md": python_binding.page(table),
        ROOT / "tests/c/elementwise_twins.inc": cpp_calls.twin_rows(table),
    }


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/dev generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if stale")
    check = parser.parse_args().check
    try:
        files = generated_files(read_table(TABLE.read_text()))
    except (TableError, TOMLDecodeError) as error:
        sys.exit(f"{TABLE.relative_to(ROOT)}: {error}")
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    for path in stale:
        if check:
            print(f"{path.relative_to(ROOT)} is stale: run tools/dev generate")
        else:
            path.write_text(files[path])
            print(f"wrote {path.relative_to(ROOT)}")
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
