"""The folders in which a publication's finished builds are looked for."""

import os
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from publisher.pipeline.job import OUTPUT, Job

MOST_FOLDERS_BESIDE = 50  # A config may lie among all of its user's documents.


class Nearness(Enum):
    SAME_SERIES = auto()  # The default folder that this build adds to.
    USUAL_PLACE = auto()
    AROUND_CONFIG = auto()


def homes_of(job: Job, folder: Path | None) -> dict[Path, Nearness]:
    """Each once. Builds lie directly in them."""
    usual, project = OUTPUT / job.publication.name, job.commands.config.parent
    homes = [usual, project / usual, job.superseded]
    if folder:
        beside = folder.parent if folder.name not in ("", "..") else folder.resolve().parent
        homes = [beside, folder, *homes]
    nearness = dict.fromkeys(homes, Nearness.USUAL_PLACE)
    if folder and folder.parent == usual:
        nearness[usual] = Nearness.SAME_SERIES
    if not job.commands.archive:
        for home in (project, *_folders_in(project)):
            nearness.setdefault(home, Nearness.AROUND_CONFIG)
    distinct = {home.resolve(): home for home in reversed(nearness)}
    return {home: nearness[home] for home in distinct.values()}


def _folders_in(project: Path) -> list[Path]:
    with suppress(OSError), os.scandir(project) as entries:
        names = sorted(each.name for each in entries if each.is_dir() and each.name[0] != ".")
        return [project / name for name in names[:MOST_FOLDERS_BESIDE]]
    return []
