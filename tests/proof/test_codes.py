"""QR codes are scanned from the ink."""

from datetime import date

import pytest

from publisher.errors import ProofError
from publisher.layout.book.puzzles import captions
from publisher.layout.column import design as column_parts
from publisher.layout.core.qr import qr_code
from publisher.pipeline.build import build
from tests.proof.tampering import Build

URL = "https://example.com/play"
BOOK = f"""
title: Codes
seed: 1
play_url: {URL}
sections: [{{level: easy, size: 5x5, count: 4, per_page: 4}}]
"""
COLUMN = f"""
kind: column
title: Codes
seed: 1
play_url: {URL}
width: 80mm
days: {{mon: {{level: easy, size: 5x5}}, tue: {{level: easy, size: 5x5}}}}
"""


def built(folder, config):
    (folder / "book.yaml").write_text(config, encoding="utf-8")
    dates = {"first": date(2031, 1, 6), "last": date(2031, 1, 7)} if "column" in config else {}
    return Build(build(folder / "book.yaml", out=folder / "out", jobs=1, **dates).folder)


def faults_of(folder, config):
    with pytest.raises(ProofError) as failure:
        built(folder, config)
    return list(failure.value.problems[:-1])


def test_two_puzzles_with_each_others_codes(tmp_path, monkeypatch):
    swap = {"#1": "#3", "#3": "#1"}
    monkeypatch.setattr(captions, "qr_code", lambda a: qr_code(a[:-2] + swap.get(a[-2:], a[-2:])))
    assert faults_of(tmp_path, BOOK) == [
        f"book.pdf, page 2, puzzle {right}: its QR code opens {URL}/book.html#{wrong}, "
        f"and must open {URL}/book.html#{right}."
        for right, wrong in ("13", "31")
    ]


def test_a_column_with_the_code_of_the_day_before(tmp_path, monkeypatch):
    monkeypatch.setattr(column_parts, "qr_code", lambda a: qr_code(a.replace("01-07", "01-06")))
    assert faults_of(tmp_path, COLUMN) == [
        f"book-2031-01-07.pdf, page 1, puzzle 2031-01-07: its QR code opens "
        f"{URL}/book-2031-01-06.html#2031-01-06, and must open "
        f"{URL}/book-2031-01-07.html#2031-01-07."
    ]


def test_a_column_without_its_grid_still_has_its_code_scanned(tmp_path):
    column = built(tmp_path, COLUMN + "parts: {grid: false}")
    assert [len(f["codes"]) for f in column.manifest["files"] if f["kind"] == "column"] == [1, 1]


def test_a_code_half_painted_over(tmp_path):
    book = built(tmp_path, BOOK)
    x, y, width, _ = book.place("2")["box"]
    book.paint(2, f"1 g {x + width - 18} {y - 45} 18 40 re f")
    assert book.faults() == [
        "book.pdf, page 2, puzzle 2: its QR code is missing or does not scan, "
        f"and must open {URL}/book.html#2."
    ]


def test_a_manifest_that_lists_neither_codes_nor_contents(tmp_path):
    book = built(tmp_path, BOOK + "parts: {contents: true}")
    interior = book.manifest["files"][0]
    del interior["codes"], interior["contents"]
    book.save_manifest()
    assert book.check().summary.startswith("Proof passed")
