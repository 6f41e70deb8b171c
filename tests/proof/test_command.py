import subprocess
import sys

import pypdfium2


def check(folder):
    command = [sys.executable, "-m", "publisher", "check", str(folder)]
    return subprocess.run(command, capture_output=True, text=True)


def test_exit_status(book):
    passed = check(book.folder)
    assert (passed.returncode, passed.stdout) == (0, "")
    assert passed.stderr.startswith("Proof passed: 36 grids")
    book.paint(3, "0 g 10 300 5 5 re f")
    failed = check(book.folder)
    assert failed.returncode == 1
    assert "book.pdf, page 3: ink is 3.53 mm" in failed.stderr
    assert check(book.folder / "nowhere").returncode == 2


def test_a_one_page_report_goes_with_the_book(book):
    (extra,) = book.manifest["extras"]
    assert (extra["path"], extra["kind"]) == ("book-proof.pdf", "proof_report")
    with pypdfium2.PdfDocument(book.folder / "book-proof.pdf") as report:
        (page,) = report
        text = page.get_textpage().get_text_range()
    for words in (
        "12 puzzles and 12 answers",
        "0.75 pt or more",
        "240% at most",
        "scans as 9780306",
    ):
        assert words in text


def test_the_manifest_keeps_to_its_contract(book):
    manifest = book.manifest
    assert manifest["format"] == 1
    assert [file["kind"] for file in manifest["files"]] == ["interior", "answers", "cover"]
    assert [record["id"] for record in manifest["puzzles"]] == [str(n) for n in range(1, 13)]
    for record in manifest["puzzles"]:
        assert {"rules", "level", "score", "effort", "blocks", "givens", "solution"} < set(record)
        assert [(place["as"], place["file"]) for place in record["printed"]] == [
            ("puzzle", "book.pdf"),
            ("answer", "book.pdf"),
            ("answer", "book-answers.pdf"),
        ]
        assert all(set(place) == {"as", "file", "page", "box"} for place in record["printed"])
