"""The proof, as every build runs it before its files appear and as `publish check` runs it."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from publisher.disk import digest_of
from publisher.edition import Entry
from publisher.errors import ProofError
from publisher.manifest.files import Made
from publisher.manifest.model import Manifest, Origin
from publisher.manifest.reading import read_manifest
from publisher.manifest.writing import write_manifest
from publisher.pipeline.archive_check import archive_faults
from publisher.pipeline.issued.builds import FinishedBuild
from publisher.pipeline.proof_report import proof_summary, write_proof_report
from publisher.pipeline.reporting import Report, silent
from publisher.pipeline.wording import counted
from publisher.proof.faults import Fault
from publisher.proof.whole import Proof, proof_of
from publisher.workers import Workers

MOST_FAULTS_SHOWN = 100


class Checked(NamedTuple):
    summary: str
    notes: tuple[str, ...]  # Whether an archive was compared.


def prove(
    folder: Path, entries: Iterable[Entry], made: Made, workers: Workers, report: Report = silent
) -> Proof:
    """Read the files back, and raise ProofError unless they are right."""
    manifest = Manifest(Origin(""), {entry.id: entry.puzzle for entry in entries}, made)
    return _passed(proof_of(folder, manifest, workers, report))


def seal(
    folder: Path,
    entries: Sequence[Entry],
    made: Made,
    workers: Workers,
    report: Report,
    origin: Origin,
) -> Manifest:
    """Prove a build's files, then add the proof report and the manifest to them."""
    proof = prove(folder, entries, made, workers, report)
    made += write_proof_report(proof, folder) + Made(facts=(proof_summary(proof),))
    puzzles = {entry.id: entry.puzzle for entry in entries}
    credits = {entry.id: entry.credit for entry in entries if entry.credit}
    manifest = Manifest(origin, puzzles, made, credits)
    write_manifest(manifest, folder)
    return manifest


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
    proof = _passed(proof_of(folder, manifest, workers, report), faults)
    return Checked(proof_summary(proof), tuple(notes))


def _altered_files(folder: Path, manifest: Manifest) -> Iterator[Fault]:
    """A missing file is for the proof to report, which knows which are needed."""
    for path, built in manifest.digests.items():
        if digest_of((folder / path).resolve()) not in (built, None):
            yield Fault(path, "the file is not as it was built. Build again, or get another copy")


def _passed(proof: Proof, earlier: Iterable[Fault] = ()) -> Proof:
    if faults := [*earlier, *proof.faults]:
        count = counted(len(faults), "fault")
        if len(faults) > MOST_FAULTS_SHOWN:
            count += f", of which these are the first {MOST_FAULTS_SHOWN}"
        raise ProofError(*map(str, faults[:MOST_FAULTS_SHOWN]), f"The proof failed: {count}.")
    return proof
