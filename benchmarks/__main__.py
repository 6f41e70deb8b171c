"""Runs the named benchmarks, or all of them, and prints Markdown tables."""

import argparse
import os
import platform
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

from benchmarks.running import publish

# Those that report memory come first: a child's peak starts from the size of this process.
# So each is also imported only when its turn comes.
BENCHMARKS = {
    "commands": "commands:measure_small",
    "scale": "commands:measure_large",
    "formats": "commands:measure_formats",
    "year": "commands:measure_year",
    "supplied": "commands:measure_supplied",
    "issued": "issued:measure",
    "playable": "playable:measure",
    "generation": "generation:measure",
    "feel": "feel:measure",
    "sweep": "soundness:sweep",
    "soak": "soundness:soak",
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
names = parser.parse_args().names or list(BENCHMARKS)
if unknown := set(names) - set(BENCHMARKS):
    parser.error(f"no such benchmark: {', '.join(unknown)}")

print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
for name in names:
    print(f"\n## {name}\n")
    with TemporaryDirectory() as scratch:
        publish("generate --size 4x4 --level easy", Path(scratch))  # Compiles, if need be.
        resolve_name(f"benchmarks.{BENCHMARKS[name]}")(Path(scratch))
