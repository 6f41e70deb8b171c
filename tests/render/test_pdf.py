from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from publisher.layout.core.colour import Colour, grey
from publisher.layout.core.fonts import bundled_fonts, font_of
from publisher.layout.core.marks import Bookmark, Fill, Link, Page, Picture, Rect, Text
from publisher.layout.core.pictures import open_picture
from publisher.layout.core.shapes import circle
from publisher.render.pdf import write_pdf
from publisher.render.pdfx import SWOP

FONTS = bundled_fonts()
NAVIGATION = [
    Bookmark("One"),
    Link(Rect(0, 0, 9, 9), 1),
    Link(Rect(9, 0, 9, 9), "https://example.com"),
]


def pdf_of(marks, bleed=0, **options):
    file = BytesIO()
    write_pdf(file, [Page(400, 200, marks, bleed)], title="Q&A (é)", **options)
    return file.getvalue()


def text_page(marks):
    return pypdfium2.PdfDocument(pdf_of(marks))[0].get_textpage()


def test_text_reads_back_as_typed_through_several_subsets():
    letters = "".join(map(chr, [*range(0x100, 0x17F), *range(0x410, 0x450), *range(0xC0, 0x100)]))
    lines = ["Q&A <Expert> (x) \\ <img src='a'/>", letters, "Tectonic AVATAR"]
    marks = [Text(5, 150 - 30 * n, text, FONTS.regular, 2) for n, text in enumerate(lines)]
    assert text_page(marks).get_text_range().split("\r\n") == lines


def test_kerned_text_is_drawn_as_wide_as_it_was_measured():
    text = "AVATAR Tectonic H"
    left = text_page([Text(10, 50, text, FONTS.bold, 30)]).get_charbox(len(text) - 1)[0]
    expected = 10 + 30 * (sum(FONTS.bold.advances(text)[:-1]) + FONTS.bold.ink("H").left)
    assert left == pytest.approx(expected, abs=0.05)


def test_turned_text_runs_down_the_spine():
    page = text_page([Text(100, 150, "HH", FONTS.bold, 20, angle=-90)])
    first, second = page.get_charbox(0), page.get_charbox(1)
    assert first[0] == pytest.approx(second[0])
    assert second[3] < first[1]


def test_pdfx_has_its_structure_and_no_navigation():
    marks = [
        Text(5, 5, "x", FONTS.bold, 9),
        Fill([circle(9, 9, 5)], Colour(1, 0, 0, 0)),
        *NAVIGATION,
    ]
    with pikepdf.open(BytesIO(pdf_of(marks, bleed=9, intent=SWOP))) as pdf:
        page = pdf.pages[0]
        assert pdf.pdf_version == "1.3"
        assert pdf.docinfo.GTS_PDFXConformance == "PDF/X-1a:2001"
        assert (pdf.docinfo.Title, pdf.docinfo.Trapped) == ("Q&A (é)", pikepdf.Name("/False"))
        assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "CGATS TR 001"
        assert list(page.TrimBox) == [9, 9, 391, 191]
        assert "/Annots" not in page and "/Outlines" not in pdf.Root
        assert all("/FontFile2" in font.FontDescriptor for font in page.Resources.Font.values())
        operators = {str(each.operator) for each in pikepdf.parse_content_stream(page)}
        assert operators & {"g", "k", "rg", "RG"} == {"g", "k"}


def test_an_ordinary_pdf_has_links_and_bookmarks_and_names_no_tool():
    with pikepdf.open(BytesIO(pdf_of(NAVIGATION))) as pdf:
        assert len(pdf.pages[0].Annots) == 2
        assert pdf.Root.Outlines.First.Title == "One"
        assert set(pdf.docinfo) == {"/Title", "/CreationDate", "/ModDate", "/Trapped"}


def test_two_font_files_with_one_name_are_both_embedded(tmp_path):
    twin = tmp_path / "twin.ttf"
    twin.write_bytes(FONTS.regular.faces[0].data)
    marks = [Text(5, 90, "one", FONTS.regular, 9), Text(5, 9, "two", font_of((twin, 400)), 9)]
    assert text_page(marks).get_text_range().split() == ["one", "two"]


@pytest.mark.parametrize("mode", ["L", "CMYK"])
def test_what_was_transparent_in_a_picture_prints_as_paper(tmp_path, mode):
    image = Image.new("RGBA", (40, 20), (0, 0, 0, 0))
    image.paste((0, 0, 0, 255), (0, 0, 20, 20))
    image.save(tmp_path / "logo.png")
    picture = Picture(Rect(0, 0, 400, 200), open_picture(tmp_path / "logo.png", mode))
    marks = [Fill([circle(300, 100, 50)], grey(0.5)), picture]
    shown = pypdfium2.PdfDocument(pdf_of(marks))[0].render().to_pil().convert("L")
    assert shown.getpixel((100, 100)) < 70
    assert shown.getpixel((300, 100)) == 255
