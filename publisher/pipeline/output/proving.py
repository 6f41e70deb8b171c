"""The proof, as every command runs it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from publisher.errors import ProofError
from publisher.manifest.files import Inventory
from publisher.manifest.model import Manifest
from publisher.manifest.writing import write_manifest
from publisher.pipeline.output.proof_report import proof_summary, write_proof_report
from publisher.pipeline.reporting import Report, silent
from publisher.pipeline.wording import counted
from publisher.proof.faults import Fault
from publisher.proof.whole import Proof, proof_of
from publisher.workers import Workers

MOST_FAULTS_SHOWN = 100


def prove(
    folder: Path,
    manifest: Manifest,
    workers: Workers,
    report: Report = silent,
    earlier: Iterable[Fault] = (),
) -> Proof:
    """Read the files back, and raise ProofError unless they are right."""
    proof = proof_of(folder, manifest, workers, report)
    if faults := [*earlier, *proof.faults]:
        count = counted(len(faults), "fault")
        if len(faults) > MOST_FAULTS_SHOWN:
            count += f", of which these are the first {MOST_FAULTS_SHOWN}"
        raise ProofError(*map(str, faults[:MOST_FAULTS_SHOWN]), f"The proof failed: {count}.")
    return proof


def prove_and_record(
    folder: Path, manifest: Manifest, workers: Workers, report: Report
) -> Manifest:
    """The proof report and the manifest join the files that have passed."""
    proof = prove(folder, manifest, workers, report)
    added = write_proof_report(proof, folder) + Inventory(facts=(proof_summary(proof),))
    manifest = replace(manifest, inventory=manifest.inventory + added)
    write_manifest(manifest, folder)
    return manifest
