"""The proof of a whole build: every file's structure, then every page."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from publisher.manifest.files import File
from publisher.manifest.limits import Limits
from publisher.manifest.model import Manifest
from publisher.proof.expectations import grids_by_file, omissions
from publisher.proof.faults import Fault
from publisher.proof.grids import Grid
from publisher.proof.page_count import page_count_causes
from publisher.proof.pages import Findings, PageRun, check_run
from publisher.proof.structure import Structure, check_structure
from publisher.workers import Workers

LEAST_PAGES_A_RUN = 24
# Each run opens its file anew, at a cost that grows with the file.
MOST_RUNS_A_FILE = 24


class FileProof(NamedTuple):
    file: File
    structure: Structure
    findings: Findings
    grids: list[Grid]


class Proof(NamedTuple):
    faults: list[Fault]
    pdfs: list[FileProof]


def proof_of(
    folder: Path, manifest: Manifest, workers: Workers, report: Callable[[str, int, int], None]
) -> Proof:
    inventory = manifest.inventory
    absent = {file.path for file in inventory.files if _is_absent(folder / file.path)}
    faults = [Fault(path, "the file is missing or empty") for path in sorted(absent)]
    faults += omissions(manifest)
    grids = grids_by_file(manifest)
    files = [f for f in inventory.files if f.is_pdf and f.path not in absent]
    structures = workers.map(check_structure, [(folder, file) for file in files])
    pdfs = {
        file.path: FileProof(file, structure, Findings(), grids.get(file.path, []))
        for file, structure in zip(files, structures, strict=True)
    }
    runs = [run for pdf in pdfs.values() for run in _runs(folder, pdf, inventory.hint_pages)]
    done, total = 0, sum(len(run.pages) for run in runs)
    for run, findings in zip(runs, workers.map(check_run, runs), strict=True):
        pdfs[run.path].findings.add(findings)
        done += len(run.pages)
        report("Proofreading", done, total)
    interiors = [pdf.structure.pages for pdf in pdfs.values() if pdf.file.kind == "interior"]
    for pdf in pdfs.values():
        found = [*pdf.structure.faults, *pdf.findings.faults]
        found += _count_faults(pdf, inventory.page_counts, interiors)
        found = [_with_source(fault, pdf.file) for fault in found]
        faults += sorted(dict.fromkeys(found), key=lambda fault: fault.page or 0)
    return Proof(faults, list(pdfs.values()))


def _with_source(fault: Fault, file: File) -> Fault:
    """On a page that the user made, only they can mend it."""
    for placed in file.placed:
        if placed.page == fault.page:
            limits = file.limits or Limits()
            export = " as PDF/X-1a" * limits.pdfx + ", in greyscale" * limits.black_only
            export *= fault.cause.startswith(("the page uses", "the page has", "the font"))
            return fault._replace(
                cause=f"{fault.cause}. This is page {placed.source_page} of {placed.source}: "
                f"change that, and export it again{export}"
            )
    return fault


def _is_absent(path: Path) -> bool:
    return not path.is_file() or not path.stat().st_size


def _runs(folder: Path, pdf: FileProof, hint_pages: Mapping[str, int]) -> Iterator[PageRun]:
    pages = range(1, pdf.structure.pages + 1)
    length = max(LEAST_PAGES_A_RUN, len(pages) // MOST_RUNS_A_FILE)
    grids = defaultdict(list)
    for grid in pdf.grids:
        grids[(grid.printed.page - 1) // length].append(grid)
    hinted = defaultdict(list)
    for id, page in hint_pages.items() if pdf.file.kind == "interior" else ():
        hinted[page].append(id)
    limits = pdf.file.limits or Limits()
    for index, start in enumerate(range(0, len(pages), length)):
        own = pages[start : start + length]
        codes = [code for code in pdf.file.codes if code.page in own]
        placed = {each.page for each in pdf.file.placed}
        rows = [row for row in pdf.file.contents if row.page in own or row.starts in own]
        hints = {page: hinted[page] for page in own}
        yield PageRun(folder, pdf.file.path, limits, own, grids[index], hints, codes, rows, placed)


def _count_faults(
    pdf: FileProof, built: Mapping[str, int], interiors: list[int]
) -> Iterator[Fault]:
    path, limits, pages = pdf.file.path, pdf.file.limits or Limits(), pdf.structure.pages
    if not pages:
        return
    for cause in page_count_causes(pages, pdf.findings.blank_pages, limits):
        yield Fault(path, cause)
    if pages != built.get(path, pages):
        yield Fault(path, f"there are {pages} pages, and it was built with {built[path]}")
    for grid in pdf.grids:
        if grid.printed.page > pages:
            yield grid.fault(f"the grid is missing, as the file ends at page {pages}")
    for interior in filter(None, interiors):
        if limits.wrap and limits.wrap.pages != interior:
            yield Fault(
                path, f"the spine is for {limits.wrap.pages} pages, and the book has {interior}"
            )
