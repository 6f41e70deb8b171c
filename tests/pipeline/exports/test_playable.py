import json
import re
from datetime import date

from publisher.config.loading import config_from
from publisher.edition import Entry, Issue, Section
from publisher.puzzle.generation import generate
from publisher.puzzle.model import Level
from publisher.puzzle.request import Request
from tests.documents import book_documents, write, write_column


def embedded_entries(page):
    edition = json.loads(re.search(r'id="edition">(.*?)</script>', page)[1])
    return [entry for section in edition["sections"] for entry in section["entries"]]


def test_a_columns_file_holds_nothing_of_other_dates(tmp_path):
    days = [date(2027, 1, day) for day in (4, 5, 6)]
    drawn = generate(Request(6, 6, Level.EASY), [1, 2, 3])
    entries = [Entry(str(day), puzzle) for day, (puzzle, _) in zip(days, drawn, strict=True)]
    issues = list(map(Issue, days, entries))
    issues = list(map(Issue, days, entries, [None, *issues]))
    options = {"kind": "column", "name": "daily", "title": "Daily", "width": "90mm"}
    options |= {
        "days": {"mon": {"level": "easy", "size": "6x6"}},
        "play_url": "https://example.com",
    }
    inventory = write_column(config_from(options, folder=tmp_path), issues, tmp_path)

    assert "https://example.com/daily-2027-01-04.html#2027-01-04" in inventory.facts[-1]
    for entry, file in zip(entries, inventory.files[3:], strict=True):
        assert (file.path, file.kind) == (f"daily-{entry.id}.html", "play")
        page = (tmp_path / file.path).read_text(encoding="utf-8")
        [data] = embedded_entries(page)
        assert tuple(map(int, data["givens"])) == entry.puzzle.givens
        assert set(re.findall(r"2027-\d\d-\d\d", page)) == {entry.id}


def test_two_hundred_puzzles_stay_under_one_and_a_half_megabytes(tmp_path):
    # Each puzzle is compressed alone, so repeats save nothing.
    puzzles = [puzzle for puzzle, _ in generate(Request(9, 11, Level.MASTER), range(1, 11))] * 20
    entries = tuple(Entry(str(number), puzzle) for number, puzzle in enumerate(puzzles, 1))
    sections = [{"level": "master", "size": "9x11", "count": 200}]
    config = config_from(
        {"title": "T", "language": "fr", "formats": "html", "sections": sections}, folder=tmp_path
    )
    inventory = write(book_documents(config, [Section(None, entries)]), tmp_path, {"play"})
    page = (tmp_path / inventory.files[0].path).read_bytes()
    assert [data["id"] for data in embedded_entries(page.decode())] == [e.id for e in entries]
    assert len(page) < 1_500_000
