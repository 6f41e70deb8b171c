"""Spoils finished builds in the ways that a bug, an editor or a bad disk might."""

import json
import re
import shutil
from contextlib import contextmanager

import pikepdf
import pytest

from publisher.errors import ProofError
from publisher.pipeline.commands.check import check_folder
from publisher.workers import Workers

ISBN = "9780306406157"
BOOK = f"""
title: Q&A <Expert>
author: Author Name
isbn: {ISBN}
seed: 5
printer: ingram
page: 6x9in
hints: true
parts: {{example: false, techniques: false, section_openers: false}}
sections:
  - {{level: easy, size: 6x6, count: 6, per_page: 2}}
  - {{level: medium, size: 6x6, count: 6, per_page: 2}}
"""


class Build:
    def __init__(self, folder):
        self.folder = folder
        self.manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))

    @classmethod
    def copied(cls, source, target):
        return cls(shutil.copytree(source, target))

    def record(self, id):
        return next(record for record in self.manifest["puzzles"] if record["id"] == id)

    def place(self, id, role="puzzle"):
        return next(place for place in self.record(id)["printed"] if place["as"] == role)

    def cell(self, id, row, column, role="puzzle"):
        """Its left, bottom and side. Rows and columns count from 0."""
        x, y, width, height = self.place(id, role)["box"]
        side = width / len(self.record(id)["blocks"][0])
        return x + column * side, y + height - (row + 1) * side, side

    def find_cell(self, id, wanted):
        """The row and column of the first cell whose given is wanted."""
        rows = enumerate(self.record(id)["givens"])
        return next((r, c) for r, row in rows for c, given in enumerate(row) if wanted(given))

    def limits(self, kind):
        return next(file["limits"] for file in self.manifest["files"] if file["kind"] == kind)

    def save_manifest(self):
        (self.folder / "manifest.json").write_text(json.dumps(self.manifest), encoding="utf-8")

    @contextmanager
    def editing(self, name="book.pdf", **saving):
        with pikepdf.open(self.folder / name, allow_overwriting_input=True) as pdf:
            yield pdf
            pdf.save(**saving)

    def paint(self, page, operators, name="book.pdf"):
        with self.editing(name) as pdf:
            pdf.pages[page - 1].contents_add(f"q {operators} Q".encode())

    def rewrite_text(self, page, area, change, name="book.pdf"):
        """`change` gets the instruction that shows each text which starts within the area."""
        left, bottom, width, height = area
        with self.editing(name) as pdf:
            kept, is_inside, count = [], False, 0
            for operands, operator in pikepdf.parse_content_stream(pdf.pages[page - 1]):
                if str(operator) == "Tm":
                    x, y = map(float, list(operands)[4:])
                    is_inside = 0 <= x - left < width and 0 <= y - bottom < height
                shown = pikepdf.unparse_content_stream([(operands, operator)])
                if is_inside and str(operator) in ("Tj", "TJ"):
                    shown, count = change(shown), count + 1
                kept.append(shown)
            assert count, "there is no text in that area"
            pdf.pages[page - 1].Contents = pdf.make_stream(b"\n".join(kept))

    def exchange(self, page, one, other):
        """Each line and text within one box goes to the same place in the other."""

        def moved(x, y):
            for (left, bottom, width, height), to in ((one, other), (other, one)):
                if -0.1 < x - left < width + 0.1 and -0.1 < y - bottom < height + 0.1:
                    return x - left + to[0], y - bottom + to[1]
            return x, y

        with self.editing() as pdf:
            instructions = [
                ([*list(operands)[:-2], *moved(*map(float, list(operands)[-2:]))], operator)
                if str(operator) in ("m", "l", "Tm")
                else (operands, operator)
                for operands, operator in pikepdf.parse_content_stream(pdf.pages[page - 1])
            ]
            content = pikepdf.unparse_content_stream(instructions)
            pdf.pages[page - 1].Contents = pdf.make_stream(content)

    def check(self, archive=None):
        """Without the checksums, as if the build had made the files so."""
        path = self.folder / "manifest.json"
        path.write_bytes(re.sub(rb', "sha256": "\w+"', b"", text := path.read_bytes()))
        try:
            return check_folder(self.folder, archive, Workers())
        finally:
            path.write_bytes(text)

    def faults(self):
        with pytest.raises(ProofError) as failure:
            self.check()
        return list(failure.value.problems[:-1])


def removed(shown):
    return b""


def in_white(shown):
    return b"1 g " + shown + b" 0 g"


def invisible(shown):
    return b"3 Tr " + shown + b" 0 Tr"
