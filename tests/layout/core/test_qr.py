import shutil
import subprocess

import pypdfium2
import pytest

from publisher.layout.core.marks import Page
from publisher.layout.core.qr import play_file_name, puzzle_address, qr_code
from publisher.render.pdf import write_pdf


@pytest.mark.parametrize(
    ("play_url", "address"),
    [
        ("https://example.com", "https://example.com/my%20book.html#7"),
        ("https://example.com/play/", "https://example.com/play/my%20book.html#7"),
        ("https://example.com/Week1.HTML", "https://example.com/Week1.HTML#7"),
        ("https://example.com/?page=3", "https://example.com/?page=3#7"),
        ("https://example.com/daily/{id}/", "https://example.com/daily/7/#7"),
        ("https://example.com/rätsel", "https://example.com/r%C3%A4tsel/my%20book.html#7"),
    ],
)
def test_addresses(play_url, address):
    assert puzzle_address(play_url, play_file_name("my book", "1"), "7") == address


def test_each_edition_has_a_file_of_its_own():
    assert play_file_name("weekly", "2") == "weekly-2.html"


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="zbarimg is not on PATH")
def test_codes_of_the_least_size_scan_from_a_coarse_print(tmp_path):
    addresses = [f"https://example.com/weekly.html#{number}" for number in (1, 58, 999)]
    addresses.append("https://example.com/" + "long/" * 36 + "daily-2027-01-04.html#2027-01-04")
    marks = []
    for place, code in enumerate(map(qr_code, addresses)):
        marks += code.marks(10 + 60 * place, 10, code.least_side)
    write_pdf(tmp_path / "codes.pdf", [Page(300, 100, marks)], title="Codes")
    with pypdfium2.PdfDocument(tmp_path / "codes.pdf") as document:
        document[0].render(scale=200 / 72).to_pil().save(tmp_path / "codes.png")
    scan = subprocess.run(
        ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "codes.png"], capture_output=True
    )
    assert sorted(scan.stdout.decode().split()) == sorted(addresses)
