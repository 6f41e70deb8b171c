"""`publish check`: the proof of a finished folder."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from publisher.disk import digest_of
from publisher.manifest.model import Manifest
from publisher.manifest.reading import read_manifest
from publisher.pipeline.column.staleness import archive_faults
from publisher.pipeline.issued.builds import FinishedBuild
from publisher.pipeline.output.proof_report import proof_summary
from publisher.pipeline.output.proving import prove
from publisher.pipeline.reporting import Report, silent
from publisher.proof.faults import Fault
from publisher.workers import Workers


class Checked(NamedTuple):
    summary: str
    notes: tuple[str, ...]  # Whether an archive was compared.


def check_folder(
    folder: Path, archive: Path | None, workers: Workers, report: Report = silent
) -> Checked:
    """Prove a finished build from its manifest and, for a column, against the archive."""
    manifest = read_manifest(folder)
    faults, notes = list(_altered_files(folder, manifest)), []
    if manifest.origin.kind == "column" and manifest.puzzles:
        if archive := archive or FinishedBuild(folder, manifest).find_archive([Path()]):
            faults += archive_faults(manifest, archive)
            notes.append(f"Its dates and solutions agree with {archive}.")
        else:
            notes.append(
                "No archive near this folder has these puzzles, so later replacements and "
                "withdrawals were not looked for. If you have it, name it with --archive."
            )
    proof = prove(folder, manifest, workers, report, faults)
    return Checked(proof_summary(proof), tuple(notes))


def _altered_files(folder: Path, manifest: Manifest) -> Iterator[Fault]:
    """A missing file is for the proof to report, which knows which are needed."""
    for path, built in manifest.digests.items():
        if digest_of((folder / path).resolve()) not in (built, None):
            yield Fault(path, "the file is not as it was built. Build again, or get another copy")
