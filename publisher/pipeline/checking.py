"""The proof, as every build runs it before its files appear and as `publish check` runs it."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from publisher.edition import Entry
from publisher.errors import ProofError
from publisher.manifest.files import Made
from publisher.manifest.model import Manifest, Origin
from publisher.manifest.writing import write_manifest
from publisher.pipeline.proof_report import proof_summary, write_proof_report
from publisher.pipeline.reporting import Report, silent
from publisher.pipeline.wording import counted
from publisher.proof.faults import Fault
from publisher.proof.whole import Proof, proof_of
from publisher.workers import Workers

MOST_FAULTS_SHOWN = 100


class Checked(NamedTuple):
    summary: str
    notes: tuple[str, ...]  # What could not be checked.


def prove(
    folder: Path, entries: Iterable[Entry], made: Made, workers: Workers, report: Report = silent
) -> Proof:
    """Read the files back, and raise ProofError unless they are right."""
    return _passed(proof_of(folder, _manifest_of(entries, made), workers, report))


def seal(
    folder: Path,
    entries: Iterable[Entry],
    made: Made,
    workers: Workers,
    report: Report = silent,
    origin: Origin | None = None,
) -> Made:
    """Prove a build's files, then add the proof report and the manifest to them."""
    entries = list(entries)
    proof = prove(folder, entries, made, workers, report)
    made += write_proof_report(proof, folder) + Made(facts=(proof_summary(proof),))
    write_manifest(_manifest_of(entries, made, origin), folder)
    return made


def check_folder(
    folder: Path, archive: Path | None, workers: Workers, report: Report = silent
) -> Checked:
    """Prove a finished build from its manifest and, for a column, against the archive."""
    from publisher.manifest.reading import read_manifest
    from publisher.pipeline.archive_check import archive_faults

    manifest = read_manifest(folder)
    stale: list[Fault] = []
    notes = []
    if origin := manifest.origin:
        if archive or origin.archive_path.exists():
            stale += archive_faults(manifest, origin, archive or origin.archive_path)
        else:
            notes.append(
                f"The archive is no longer at {origin.archive}, so the previous solutions were "
                "not compared with it. Name it with --archive."
            )
    proof = _passed(proof_of(folder, manifest, workers, report), stale)
    return Checked(proof_summary(proof), tuple(notes))


def _manifest_of(entries: Iterable[Entry], made: Made, origin: Origin | None = None) -> Manifest:
    return Manifest({entry.id: entry.puzzle for entry in entries}, made, origin)


def _passed(proof: Proof, earlier: Iterable[Fault] = ()) -> Proof:
    if faults := [*earlier, *proof.faults]:
        count = counted(len(faults), "fault")
        if len(faults) > MOST_FAULTS_SHOWN:
            count += f", of which these are the first {MOST_FAULTS_SHOWN}"
        raise ProofError(*map(str, faults[:MOST_FAULTS_SHOWN]), f"The proof failed: {count}.")
    return proof
