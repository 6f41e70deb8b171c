"""The proof of a run of pages: the piece of work that one process takes at a time."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pypdfium2 import PdfDocument, PdfiumError

from publisher.manifest.files import Code, ContentsRow
from publisher.manifest.limits import Limits
from publisher.proof.captions import caption_faults, unhinted
from publisher.proof.codes import code_faults
from publisher.proof.contents import contents_causes
from publisher.proof.cover import cover_causes
from publisher.proof.faults import Fault
from publisher.proof.grids import Grid, check_grid, solving_faults
from publisher.proof.page_limits import limit_causes, smallest_type, thinnest_line
from publisher.proof.pdf_page import PdfPage
from publisher.puzzle.model import Puzzle


class PageRun(NamedTuple):
    folder: Path
    path: str
    limits: Limits
    pages: range
    grids: list[Grid]
    hinted: Mapping[int, list[str]]  # The ids whose hints each page must hold.
    codes: list[Code]
    contents: list[ContentsRow]
    placed: set[int]  # The pages of the user's own PDFs.


@dataclass(slots=True)
class Findings:
    faults: list[Fault] = field(default_factory=list)
    blank_pages: list[int] = field(default_factory=list)
    thinnest_line: float = math.inf
    smallest_type: float = math.inf

    def add(self, other: "Findings") -> None:
        self.faults += other.faults
        self.blank_pages += other.blank_pages
        self.thinnest_line = min(self.thinnest_line, other.thinnest_line)
        self.smallest_type = min(self.smallest_type, other.smallest_type)


def check_run(run: PageRun) -> Findings:
    grids = defaultdict(list)
    for grid in run.grids:
        grids[grid.printed.page].append(grid)
    findings = Findings()
    readings: list[tuple[Grid, Puzzle]] = []
    try:
        with PdfDocument(run.folder / run.path) as document:
            for number in run.pages:
                with closing(document[number - 1]) as page:
                    sheet = PdfPage(page)
                    findings.add(_measure(sheet, number))
                    findings.faults += _page_faults(sheet, run, number, grids[number], readings)
    except PdfiumError:
        findings.faults.append(Fault(run.path, "the PDF is damaged, and cannot be read"))
    findings.faults += solving_faults(readings)
    return findings


def _measure(sheet: PdfPage, number: int) -> Findings:
    return Findings(
        blank_pages=[] if sheet.shapes or sheet.type_sizes else [number],
        thinnest_line=thinnest_line(sheet),
        smallest_type=smallest_type(sheet),
    )


def _page_faults(
    sheet: PdfPage,
    run: PageRun,
    number: int,
    grids: list[Grid],
    readings: list[tuple[Grid, Puzzle]],
) -> Iterator[Fault]:
    """Puzzles that were read are added to `readings`, as solving many at once is faster."""
    if not sheet.is_upright:
        yield Fault(run.path, "the page has been turned or cropped", number)
        return
    for cause in (*limit_causes(sheet, number, run.limits), *cover_causes(sheet, run.limits)):
        yield Fault(run.path, cause, number)
    for grid in grids:
        causes, puzzle = check_grid(sheet, grid)
        yield from map(grid.fault, causes)
        if puzzle:
            readings.append((grid, puzzle))
    yield from caption_faults(sheet, grids)
    codes = [code for code in run.codes if code.page == number]
    yield from code_faults(sheet, run.path, number, codes, grids)
    if number in run.placed:
        if not sheet.has_form:
            yield Fault(run.path, "the page that was placed here is missing", number)
        return
    rows = [row for row in run.contents if number in (row.page, row.starts)]
    for cause in contents_causes(sheet, number, rows, grids):
        yield Fault(run.path, cause, number)
    for id in unhinted(sheet, run.hinted.get(number, [])):
        yield Fault(run.path, "readers are sent here for its hint, which is not here", number, id)
