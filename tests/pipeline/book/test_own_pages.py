"""The author's Markdown, QR codes and PDFs, in finished and proven books."""

from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from publisher.errors import InputError, ProofError
from publisher.layout.core.marks import Link, Picture, Text
from tests.books import drawn, planned, puzzles, sections_of, texts_on

PDF = Path("output/book/1/book.pdf")
PAPERBACK = {"printer": "kdp", "page": "6x9in"}


def page_texts():
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(PDF)]


def own_pages(markdown, **options):
    parts = {"front_page": False}
    pages = planned(
        sections_of(puzzles(1)), text_pages=[{"markdown": markdown}], parts=parts, **options
    )
    return drawn(pages)[: pages.printed("book.pdf")[0].page - 1]


def faces_on(page):
    texts = (mark for mark in page.marks if type(mark) is Text)
    return {mark.text.strip(): mark.font.faces[0].path.stem.partition("-")[2] for mark in texts}


def advert(name, size=(432, 648), pages=1, colour=None, inset=72):
    canvas = Canvas(name, size)
    for _ in range(pages):
        canvas.setFillColorRGB(*colour) if colour else canvas.setFillGray(0)
        canvas.rect(inset, inset, 100, 100, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()
    with pikepdf.open(name, allow_overwriting_input=True) as pdf:
        for page in pdf.pages:  # ReportLab lists a font that it does not embed.
            del page.Resources["/Font"]
            kept = [x for x in pikepdf.parse_content_stream(page) if str(x.operator) != "Tf"]
            page.Contents = pdf.make_stream(pikepdf.unparse_content_stream(kept))
        pdf.save(name)
    return name


def test_emphasis_lists_links_and_page_breaks():
    first, second = own_pages(
        "# Hello\n\n**strong** *slanted* ***both*** <b>tag</b>\n\n"
        "3. third\n4. fourth\n   - inner\n\n"
        "[our site](https://example.com/a) [trap](javascript:alert(1))\n\n\\pagebreak\n\nLater"
    )
    faces, text = faces_on(first), "".join(texts_on(first))
    assert [faces[word] for word in ("strong", "slanted", "both")] == ["Bold", "It", "BoldIt"]
    for part in ("<b>tag</b>", "3. third", "4. fourth", "• inner", "our site (example.com/a)"):
        assert part in text
    assert {mark.target for mark in first.marks if type(mark) is Link} == {"https://example.com/a"}
    assert "Later" in texts_on(second) and "pagebreak" not in text


def test_large_print_has_no_italics():
    assert faces_on(own_pages("*slanted*", large_print=True)[0])["slanted"] == "Semibold"


def test_text_that_was_plain_stays_plain(press):
    Path("word.txt").write_text("# One *star*")
    section = {"level": "easy", "size": "5x5", "count": 1, "intro": "2 * 3 * 4 _is_"}
    press.book(section, text_pages=[{"file": "word.txt"}, {"text": "**Two**"}])
    assert all(part in "".join(page_texts()) for part in ("# One *star*", "**Two**", "* 4 _is_"))


@pytest.mark.parametrize(("ink", "mode"), [("black", "L"), ("premium-colour", "CMYK")])
def test_a_picture_is_found_beside_its_text_and_inked_for_the_press(press, ink, mode):
    Path("words").mkdir()
    Image.new("RGBA", (3000, 2000), (200, 0, 0, 128)).save("words/my photo.png")
    Path("words/about.md").write_text("# About\n\n![me](my photo.png)")
    pages = [{"file": "words/about.md"}]
    blurb = {"blurb": {"file": "words/about.md"}}
    press.book(24, text_pages=pages, ink=ink, cover=blurb, **PAPERBACK)
    assert "About" in page_texts()[2]  # The contents.
    (page,) = own_pages("![](words/my photo.png)", ink=ink)
    assert [mark.image.mode for mark in page.marks if type(mark) is Picture] == [mode]


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ({"markdown": "![](https://example.com/a.png)"}, "none is ever fetched"),
        ({"markdown": "![](gone.png)"}, "there is no file"),
        ({"markdown": "![](book.yaml)"}, "not a whole PNG"),
        ({"markdown": ">" * 40 + " deep"}, "nested too deep"),
        ({"markdown": "a", "text": "b"}, "needs one of"),
        ({"file": "archive.md"}, r"text_pages\[1\].file: there is no file"),
        ({"pdf": "book.yaml"}, "not a whole PDF"),
        ({"qr": "example.com"}, "will not do as an address"),
        ({"text": "a", "place": "before 9"}, "the last puzzle is 2"),
    ],
)
def test_a_page_that_cannot_be_printed_says_why(press, page, cause):
    with pytest.raises(InputError, match=cause):
        press.book(2, text_pages=[page])


def test_a_pages_qr_code_is_scanned_by_the_proof(press):
    press.book(1, text_pages=[{"text": "Thanks", "qr": "https://example.com/é#a", "place": "back"}])
    (code,) = press.manifest.inventory.files[0].codes
    assert (code.page, code.address) == (len(page_texts()), "https://example.com/%C3%A9#a")


def test_placed_pages_count_in_folios_contents_and_the_spine(press):
    section = {"level": "easy", "size": "5x5", "count": 60, "per_page": 2}
    press.book(section, **PAPERBACK)
    before = len(page_texts())
    placed = {
        "pdf": advert("advert.pdf", pages=2),
        "title": "Our other books",
        "place": "before 42",
    }
    press.book(section, text_pages=[placed], **PAPERBACK)
    interior, *_, cover = press.manifest.inventory.files
    pages = {x.id: x.page for x in press.manifest.inventory.printed if x.role == "puzzle"}
    assert [each.page for each in interior.placed] == [pages["42"] - 2, pages["42"] - 1]
    assert pages["41"] == pages["42"] == pages["40"] + 3
    assert cover.limits.wrap.pages == len(page_texts()) == before + 2
    assert f"Our other books {pages['42'] - 2}" in page_texts()[2]
    picture = pypdfium2.PdfDocument(PDF)[pages["42"] - 2].render().to_pil().convert("L")
    assert (picture.getpixel((120, 648 - 120)), picture.getpixel((200, 648 - 120))) == (0, 255)


def test_a_pdf_of_another_size_is_refused(press):
    with pytest.raises(InputError, match=r"pdf: its page 1 is 210.0 x 297.0 mm.*never scaled"):
        press.book(24, text_pages=[{"pdf": advert("a4.pdf", (595.3, 841.9))}], **PAPERBACK)


@pytest.mark.parametrize(
    ("fault", "cause"), [({"colour": (1, 0, 0)}, "uses RGB"), ({"inset": 5}, "ink is 1.7")]
)
def test_the_proof_holds_a_placed_page_to_the_printers_rules(press, fault, cause):
    with pytest.raises(ProofError, match=f"{cause}.* page 1 of advert.pdf: change that"):
        press.book(24, text_pages=[{"pdf": advert("advert.pdf", **fault)}], **PAPERBACK)


def test_black_that_a_browser_wrote_as_rgb_is_placed_as_black(press):
    press.book(24, text_pages=[{"pdf": advert("advert.pdf", colour=(0, 0, 0))}], **PAPERBACK)
    assert press.manifest.inventory.files[0].placed


def test_a_placed_page_is_held_to_the_ink_limit(press):
    with pikepdf.open(advert("advert.pdf"), allow_overwriting_input=True) as pdf:
        pdf.pages[0].Contents = pdf.make_stream(b".72 .68 .67 .88 k 99 99 99 99 re f")
        pdf.save("advert.pdf")
    with pytest.raises(ProofError, match=r"inks add up to 295%.*advert.pdf"):
        press.book(
            24, text_pages=[{"pdf": "advert.pdf"}], printer="ingram", page="6x9in", ink="colour"
        )


def test_a_table_keeps_its_lines():
    (page,) = own_pages("| a | b |\n|---|---|\n| 1 | 2 |")
    assert len({mark.y for mark in page.marks if type(mark) is Text and "|" in mark.text}) == 3
