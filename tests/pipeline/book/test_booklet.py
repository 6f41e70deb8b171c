import pypdfium2
import pytest

from publisher.layout.core.fonts import bundled_fonts
from publisher.layout.core.marks import Page, Text
from publisher.render.imposition import impose
from publisher.render.pdf import write_pdf


def halves(page):
    middle, text = page.get_width() / 2, page.get_textpage()
    return text.get_text_bounded(right=middle).strip(), text.get_text_bounded(left=middle).strip()


@pytest.mark.parametrize("pages", [1, 4, 6, 11, 16])
def test_the_folded_sheets_read_in_order(tmp_path, pages):
    font, numbers = bundled_fonts().regular, range(1, pages + 1)
    book = [Page(420, 595, [Text(99, 99, str(number), font, 12)]) for number in numbers]
    write_pdf(tmp_path / "book.pdf", book, title="T")
    impose(tmp_path / "book.pdf", tmp_path / "booklet.pdf")
    with pypdfium2.PdfDocument(tmp_path / "booklet.pdf") as document:
        sides = [halves(page) for page in document]
    # Leafing in to the staple shows each sheet's outside right and inside left, then out again.
    inward = [side[(index + 1) % 2] for index, side in enumerate(sides)]
    outward = [side[index % 2] for index, side in enumerate(sides)][::-1]
    assert inward + outward == [str(n + 1) for n in range(pages)] + [""] * (-pages % 4)


def test_it_is_made_when_asked_and_always_with_the_same_bytes(press, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    press.book(9, page="a5")
    path, versions = press.result.folder / "book-booklet.pdf", set()
    assert not path.exists()
    for _ in range(2):
        press.book(9, page="a5", booklet=True)
        versions.add(path.read_bytes())
    (data,) = versions
    sheets = len(pypdfium2.PdfDocument(data)) // 2
    assert any(f"{sheets} sheets of 296 x 210 mm" in fact for fact in press.result.facts)
