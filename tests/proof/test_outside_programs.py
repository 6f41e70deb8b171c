"""Programs that share nothing with the proof must reach the same verdicts."""

import shutil
import subprocess

import pytest

from tests.proof.tampering import ISBN

PDFS = ("book.pdf", "book-answers.pdf", "book-cover.pdf")


def run(program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    return subprocess.run([program, *map(str, arguments)], capture_output=True, text=True)


def embedded(path):
    return [line.split()[-5] for line in run("pdffonts", path).stdout.splitlines()[2:]]


def coverage(path, *pages):
    lines = run("gs", "-q", "-r36", "-o", "-", *pages, "-sDEVICE=inkcov", path).stdout.splitlines()
    return [[float(share) for share in line.split()[:4]] for line in lines]


def test_qpdf_accepts_what_the_proof_accepts_and_no_more(book):
    assert [run("qpdf", "--check", book.folder / name).returncode for name in PDFS] == [0, 0, 0]
    path = book.folder / "book.pdf"
    path.write_bytes(path.read_bytes()[:-200])
    assert run("qpdf", "--check", path).returncode != 0
    assert "damaged" in book.faults()[0]


def test_pdffonts_agrees(book):
    for name in PDFS:
        assert set(embedded(book.folder / name)) == {"yes"}
    with book.editing() as pdf:
        fonts = pdf.pages[0].Resources.Font
        del fonts[max(fonts.keys())].FontDescriptor.FontFile2
    assert embedded(book.folder / "book.pdf").count("no") == 1
    assert sum("is not embedded" in fault for fault in book.faults()) == 1


def test_ghostscript_finds_black_ink_only_until_the_proof_finds_more(book):
    pages = coverage(book.folder / "book.pdf")
    assert len(pages) == book.manifest["page_counts"]["book.pdf"]
    assert not any(share for page in pages for share in page[:3])
    assert pages[0][3] > 0
    assert pages[-1][3] == 0
    book.paint(1, "0 0 0 rg 99 99 50 50 re f")
    assert all(coverage(book.folder / "book.pdf", "-dLastPage=1")[0])
    assert "uses RGB" in book.faults()[0]


def test_the_barcode_scans(book, tmp_path):
    run("pdftoppm", "-r", 150, "-singlefile", "-gray", book.folder / PDFS[2], tmp_path / "cover")
    assert run("zbarimg", "-q", "--nodbus", tmp_path / "cover.pgm").stdout == f"EAN-13:{ISBN}\n"
