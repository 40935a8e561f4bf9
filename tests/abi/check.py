#!/usr/bin/env python3
"""Fails if Gait's interface has lost or changed anything in baseline.txt. It may only grow."""

import argparse
import re
import struct
import sys
import tempfile
from pathlib import Path

from interface import describe, run

BASELINE = Path(__file__).with_name("baseline.txt")


def is_kept(promise: str, present: set[str]) -> bool:
    start, grows, size = promise.partition(" grows from ")
    if not grows:
        return promise in present
    return any(line.startswith(start + grows) and int(line.split()[-1]) >= int(size) for line in present)


def find_faults(present: set[str]) -> list[str]:
    return sorted(line for line in present if line.startswith("fault "))


def find_breaks(promised: set[str], present: set[str]) -> list[str]:
    return sorted(f"broken: {line}" for line in promised if not is_kept(line, present))


def in_natural_order(lines: set[str]) -> list[str]:
    return sorted(lines, key=lambda line: re.sub(r"\d+", lambda number: number[0].zfill(24), line))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", help="a build folder, in which `make` has run")
    parser.add_argument("--record", action="store_true", help="add what is new to the baseline")
    parser.add_argument("--unreleased", action="store_true", help="record breaks too, of what no release has promised")
    options = parser.parse_args()
    if sys.platform != "linux" or struct.calcsize("P") != 8:
        parser.error("the baseline is of 64-bit Linux")

    with tempfile.TemporaryDirectory() as scratch:
        run("cmake", "--install", options.build, "--prefix", Path(scratch, "prefix"))
        present = describe(Path(scratch, "prefix"), Path(scratch))
    promised = set(BASELINE.read_text().splitlines())
    problems = find_faults(present) + ([] if options.record and options.unreleased else find_breaks(promised, present))
    if problems:
        print(*problems, "The interface may only grow: see docs/building.md.", sep="\n", file=sys.stderr)
        return 1

    if options.record:
        BASELINE.write_text("".join(f"{line}\n" for line in in_natural_order(present)))
        print(f"Recorded {len(present)} promises: {len(present - promised)} new, {len(promised - present)} replaced.")
        return 0
    for line in in_natural_order(present - promised):
        print(f"new, and not protected until `make abi`: {line}")
    print(f"All {len(promised)} promises are kept.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
