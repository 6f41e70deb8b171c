import csv
import shutil
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

from publisher.edition import Entry, Issue
from publisher.errors import InputError
from publisher.pipeline.build import build
from tests.columns import column_config, monday
from tests.documents import write_column
from tests.specimens import generated

CONFIGS = Path(__file__).parents[3] / "configs"


def output_of(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@pytest.mark.parametrize(("name", "width"), [("daily-column", 90), ("narrow-column", 45)])
def test_the_examples_build_press_ready_files(name, width, tmp_path):
    out, dates = tmp_path / "out", {"first": date(2027, 12, 23), "last": date(2027, 12, 27)}
    build(CONFIGS / f"{name}.yaml", out=out, archive=tmp_path / "a.sqlite", jobs=1, **dates)
    path = out / f"{name}-2027-12-27.pdf"
    with pikepdf.open(path) as pdf:
        assert pdf.docinfo.GTS_PDFXConformance == "PDF/X-1a:2001"
        assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "IFRA26"
        assert float(pdf.pages[0].TrimBox[2]) == pytest.approx(width * 72 / 25.4, abs=0.001)
    *colours, black = output_of("gs", "-q", "-o", "-", "-sDEVICE=inkcov", path).split()[:4]
    assert list(map(float, colours)) == [0, 0, 0]
    assert float(black) > 0.05


def test_a_size_that_cannot_fit_is_refused_before_any_puzzle_is_drawn(press):
    with pytest.raises(InputError, match=r"2091-01-02: the 16x16 grid.*`width: 97mm`"):
        press.column(1, 2, dates={2: {"level": "easy", "size": "16x16"}})
    assert not press.archive.exists()


def test_the_qr_code_scans(tmp_path):
    config = column_config(width="45mm", play_url="https://example.com/play")
    write_column(config, [monday()], tmp_path)
    page = pypdfium2.PdfDocument((tmp_path / "daily-2027-01-11.pdf").read_bytes())[0]
    page.render(3).to_pil().save(tmp_path / "scan.png")
    scanned = output_of("zbarimg", "-q", "--raw", tmp_path / "scan.png").strip()
    assert scanned == "https://example.com/play/daily-2027-01-11.html#2027-01-11"


def test_the_index_cannot_run_as_a_formula(tmp_path):
    config = column_config(title="=1+1", name="-é")
    write_column(config, [monday(credit="Me; @SUM(A1)")], tmp_path)
    with (tmp_path / "-é-index.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["title"], row["credit"]) == ("'=1+1", "Me;' @SUM(A1)")
    assert row["file"] == "'-é-2027-01-11.pdf"
    assert (row["date"], row["level"], row["solution_of"]) == ("2027-01-11", "easy", "2027-01-09")


def test_the_contact_sheet_shows_every_date(tmp_path):
    days = [date(2027, 1, 1) + timedelta(count) for count in range(15)]
    puzzles = generated(6, 6, "easy", len(days))
    issues = [Issue(d, Entry(str(d), p), None) for d, p in zip(days, puzzles, strict=True)]
    inventory = write_column(column_config(), issues, tmp_path)
    sheet = pypdfium2.PdfDocument((tmp_path / "daily-contact-sheet.pdf").read_bytes())
    text = "".join(page.get_textpage().get_text_bounded() for page in sheet)
    assert all(f"{day} · 6×6" in text for day in days)
    assert len(sheet) > 1
    assert [file.path for file in inventory.files] == [f"daily-{day}.pdf" for day in days]
