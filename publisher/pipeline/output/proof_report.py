"""What a proof that passed has shown: in one line, and on the page that goes with a book."""

import math
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from publisher.config.values import MM
from publisher.layout.report import ReportRow, Table, report_page
from publisher.manifest.files import Extra, Inventory
from publisher.manifest.limits import Limits, Wrap
from publisher.pipeline.wording import counted
from publisher.proof.faults import length, size
from publisher.proof.whole import FileProof, Proof
from publisher.render.pdf import write_pdf

PARTS = {"interior": "Interior", "answers": "Answer key", "cover": "Cover"}
CAVEAT = (
    "The printer's limits are taken from its published guides or from your own overrides, and may "
    "have changed. This report is no certificate of PDF/X conformance, and does not replace a "
    "printed proof copy. It speaks of the files as they were built: after any change to them, run "
    "publish check on their folder."
)


def proof_summary(proof: Proof) -> str:
    return f"Proof passed: {_work_done(proof)}."


def write_proof_report(proof: Proof, folder: Path) -> Inventory:
    """Nothing is written unless there is a book."""
    interior = next((pdf.file for pdf in proof.pdfs if pdf.file.kind == "interior"), None)
    if interior is None:
        return Inventory()
    tables = [
        Table(f"{PARTS[pdf.file.kind]}: {pdf.file.path}", list(_rows(pdf)))
        for pdf in proof.pdfs
        if pdf.file.kind in PARTS
    ]
    verdict = (
        f"No fault was found: {_work_done(proof)}. Each grid was read back from the finished "
        "pages and compared with its record, with its caption."
    )
    path = f"{PurePosixPath(interior.path).stem}-proof.pdf"
    page = report_page("Proof report", verdict, tables, CAVEAT)
    write_pdf(folder / path, [page], title="Proof report", language="en")
    return Inventory(extras=(Extra(path, "proof_report"),))


def _work_done(proof: Proof) -> str:
    grids = sum(len(pdf.grids) for pdf in proof.pdfs)
    pages = sum(pdf.structure.pages for pdf in proof.pdfs)
    solved = len({grid.printed.id for pdf in proof.pdfs for grid in pdf.grids if grid.to_solve})
    return (
        f"{counted(grids, 'grid')} read from {counted(pages, 'page')}, "
        f"{counted(solved, 'puzzle')} solved afresh"
    )


def _rows(pdf: FileProof) -> Iterator[ReportRow]:
    limits, findings = pdf.file.limits or Limits(), pdf.findings
    if limits.wrap:
        yield from _cover_rows(limits, limits.wrap)
    else:
        yield from _page_rows(pdf, limits)
    if findings.thinnest_line < math.inf:
        yield ReportRow(
            "Thinnest line", f"{findings.thinnest_line:.2f} pt", _least(limits.least_line)
        )
    if findings.smallest_type < math.inf:
        yield ReportRow(
            "Smallest type", f"{findings.smallest_type:.1f} pt", _least(limits.least_type)
        )
    if limits.black_only:
        yield ReportRow("Colour", "black ink only", "black ink only")
    else:
        limit = f"{limits.ink_limit:.0%} at most" if limits.ink_limit < Limits().ink_limit else ""
        yield ReportRow("Heaviest ink", f"{pdf.structure.most_ink:.0%}", limit)
    yield ReportRow("Fonts", f"{pdf.structure.fonts}, embedded", "all embedded")
    if limits.pdfx:
        yield ReportRow("Structure", "as PDF/X-1a:2001", "PDF/X-1a:2001")


def _page_rows(pdf: FileProof, limits: Limits) -> Iterator[ReportRow]:
    puzzles = sum(grid.printed.role == "puzzle" for grid in pdf.grids)
    counts = {"puzzle": puzzles, "answer": len(pdf.grids) - puzzles}
    grids = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    yield ReportRow("Grids", grids, "as on record")
    if codes := pdf.file.codes:
        yield ReportRow("QR codes", f"{len(codes):,} scanned", "each opens its puzzle")
    if rows := pdf.file.contents:
        yield ReportRow("Contents", f"{counted(len(rows), 'row')} read", "as the chapters start")
    wanted = [f"{limits.least_pages} or more"] if limits.least_pages > 1 else []
    wanted += [f"{limits.most_pages} at most"] if limits.most_pages else []
    yield ReportRow(
        "Pages", f"{pdf.structure.pages:,}", ", ".join(wanted + ["even"] * limits.even_pages)
    )
    if limits.size:
        yield ReportRow("Page size", size(*limits.size), "")
    if margins := limits.margins:
        outer = min(margins.outside, margins.top, margins.bottom)
        least = f"{margins.inside / MM:.1f} mm inside, {outer / MM:.1f} mm outside"
        yield ReportRow("Margins", "clear of ink", least)


def _cover_rows(limits: Limits, wrap: Wrap) -> Iterator[ReportRow]:
    if limits.sheet_size:
        yield ReportRow("Size with bleed", size(*limits.sheet_size), "")
    yield ReportRow("Spine", length(wrap.spine), f"for {wrap.pages:,} pages")
    yield ReportRow(
        "Text", "clear of trim and folds", f"{wrap.text_inset / MM:.1f} mm inside the trim"
    )
    if wrap.barcode:
        found = f"scans as {wrap.isbn}" if wrap.isbn else "its zone is free of text"
        yield ReportRow("Barcode", found, "the ISBN" if wrap.isbn else "")


def _least(points: float) -> str:
    return f"{points:g} pt or more" if points else ""
