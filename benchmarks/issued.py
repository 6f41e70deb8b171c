"""What it costs a build to compare the archive with ten years of weekly batches."""

import shutil
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from benchmarks.commands import CONFIGS
from benchmarks.running import print_head, print_row
from publisher.archive.store import open_archive
from publisher.pipeline.build import build
from publisher.pipeline.issued.agreement import check_agreement
from publisher.pipeline.job import load_job

WEEKS = 520


def measure(folder: Path) -> None:
    config = Path(shutil.copy(CONFIGS / "daily-column.yaml", folder))
    for week in range(WEEKS):
        monday = date(2091, 1, 1) + timedelta(weeks=week)
        build(config, out=folder / "sent" / str(monday), first=monday, jobs=1)
    job = load_job(config, None, None)

    def seconds() -> float:
        with open_archive(job.archive) as archive:
            started = time.perf_counter()
            check_agreement(job, folder / "sent" / "next", archive)
            return time.perf_counter() - started

    print_head("What", "Seconds", "Target, s")
    print_row(f"{WEEKS} batches", f"{median(seconds() for _ in range(5)):.3f}", 0.2)
    # As after an upgrade or a restoration, when no manifest has been compared before.
    for manifest in folder.glob("sent/*/manifest.json"):
        manifest.write_bytes(manifest.read_bytes() + b"\n")
    print_row("The same, all read for the first time", f"{seconds():.3f}", "")
