import pypdfium2
import pytest

from publisher.config.loading import config_from
from publisher.layout.fonts import bundled_fonts
from publisher.layout.marks import Page, Text
from publisher.manifest.files import File, Made
from publisher.pipeline.booklet_file import write_booklet
from publisher.render.pdf import write_pdf

BOOK = Made((File("book.pdf", "interior"),))


def booklet_of(folder, pages, booklet=True):
    sections = [{"level": "easy", "size": "6x6", "count": 1}]
    config = config_from(
        {"title": "T", "page": "a5", "booklet": booklet, "sections": sections}, folder=folder
    )
    font, numbers = bundled_fonts().regular, range(1, pages + 1)
    leaves = [Page(*config.page.size, [Text(99, 99, str(n), font, 12)]) for n in numbers]
    write_pdf(folder / "book.pdf", leaves, title="T")
    return write_booklet(config, BOOK, folder)


def halves(page):
    middle, text = page.get_width() / 2, page.get_textpage()
    return text.get_text_bounded(right=middle).strip(), text.get_text_bounded(left=middle).strip()


@pytest.mark.parametrize("pages", [1, 4, 6, 11, 16])
def test_the_folded_sheets_read_in_order(tmp_path, pages):
    made = booklet_of(tmp_path, pages)
    with pypdfium2.PdfDocument(tmp_path / made.extras[0].path) as document:
        sides = [halves(page) for page in document]
    # Leafing in to the staple shows each sheet's outside right and inside left, then out again.
    inward = [side[(index + 1) % 2] for index, side in enumerate(sides)]
    outward = [side[index % 2] for index, side in enumerate(sides)][::-1]
    assert inward + outward == [str(n + 1) for n in range(pages)] + [""] * (-pages % 4)
    assert f"{len(sides) // 2} sheet" in made.facts[0]
    assert "296 x 210 mm" in made.facts[0]


def test_the_same_book_gives_the_same_bytes(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    first, second = ((tmp_path / booklet_of(tmp_path, 5).extras[0].path).read_bytes() for _ in "12")
    assert first == second


def test_none_is_made_unless_asked(tmp_path):
    assert booklet_of(tmp_path, 4, booklet=False) == Made()
