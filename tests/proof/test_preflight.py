import pikepdf
import pytest
from pikepdf import Dictionary, Name

MARGIN = 36
WIDTH, HEIGHT = 432, 648


@pytest.mark.parametrize(
    ("page", "x", "y", "edge"),
    [
        (1, 18, 300, "inside"),
        (2, WIDTH - 20, 300, "inside"),
        (2, 18, 300, "outside"),
        (1, 200, 18, "bottom"),
        (1, 200, HEIGHT - 20, "top"),
    ],
)
def test_ink_in_a_margin(book, page, x, y, edge):
    book.paint(page, f"0 g {x} {y} 2 2 re f")
    assert book.faults() == [
        f"book.pdf, page {page}: ink is 6.35 mm (0.250 in) from the {edge} edge, "
        "and the least allowed is 12.70 mm (0.500 in)."
    ]


def test_a_margin_is_measured_on_ink(book):
    book.paint(1, f"1 g 0 0 30 {HEIGHT} re f 0 g {MARGIN} 300 2 2 re f")
    assert book.check().summary.startswith("Proof passed")
    book.paint(1, f"0 G 2 w {MARGIN} 300 m {MARGIN} 310 l S")
    assert "ink is 12.35 mm" in book.faults()[0]


@pytest.mark.parametrize(
    ("operators", "cause"),
    [
        ("0.5 w 99 99 m 150 99 l S", "a line is 0.50 pt wide, and the least allowed is 0.75 pt"),
        ("0.5 0 0 0.5 0 0 cm 1 w 200 200 m 250 200 l S", "a line is 0.50 pt wide"),
        ("0 0 0 rg 99 99 5 5 re f", "the page uses RGB, and may use only black ink"),
        ("0.5 0 0 1 k 99 99 5 5 re f", "the page uses the colour CMYK 50% 0% 0% 100%"),
        ("0.95 g 99 99 5 5 re f", "there is a grey of 5%, and the lightest allowed is 10%"),
        ("BT {font} 6 Tf 99 99 Td <01> Tj ET", "type is 6.00 pt, and the least allowed is 7 pt"),
        ("BT {font} 10 Tf .5 0 0 .5 99 99 Tm <01> Tj ET", "type is 5.00 pt"),
    ],
)
def test_what_a_printer_cannot_print(book, operators, cause):
    with book.editing() as pdf:
        font = max(pdf.pages[0].Resources.Font.keys())
    book.paint(1, operators.format(font=font))
    (fault,) = book.faults()
    assert fault.startswith(f"book.pdf, page 1: {cause}")


def test_a_font_not_embedded(book):
    with book.editing() as pdf:
        for _, font in pdf.pages[0].Resources.Font.items():
            if "Bold" in str(font.BaseFont):
                del font.FontDescriptor.FontFile2
    assert any("the font SourceSans3-Bold is not embedded" in fault for fault in book.faults())


def test_a_coarse_colour_picture(book):
    with book.editing() as pdf:
        image = pdf.make_stream(
            bytes(300),
            Subtype=Name.Image,
            Width=10,
            Height=10,
            BitsPerComponent=8,
            ColorSpace=Name.DeviceRGB,
        )
        name = pdf.pages[0].add_resource(image, Name.XObject)
    book.paint(1, f"7.2 0 0 7.2 99 99 cm {name} Do")
    faults = "\n".join(book.faults())
    assert "a picture has 100 dpi, and the least allowed is 300 dpi" in faults
    assert "a picture that is neither grey nor CMYK" in faults


def add_bookmark(pdf):
    with pdf.open_outline() as outline:
        outline.root.append(pikepdf.OutlineItem("Start", 0))


def add_link(pdf):
    pdf.pages[0].Annots = [Dictionary(Subtype=Name.Link, Rect=[99, 99, 120, 120])]


def add_transparency(pdf):
    pdf.pages[0].add_resource(Dictionary(ca=0.5), Name.ExtGState)


def cut_to_8_pages(pdf):
    del pdf.pages[8:]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (add_bookmark, "has bookmarks"),
        (add_link, "has links or annotations"),
        (add_transparency, "has transparency"),
        (lambda pdf: delattr(pdf.Root, "OutputIntents"), "names no printing condition"),
        (lambda pdf: delattr(pdf.docinfo, "Trapped"), "properties lack Trapped"),
        (lambda pdf: delattr(pdf.pages[0].obj, "TrimBox"), "has no TrimBox"),
        (lambda pdf: pdf.pages[0].rotate(180, relative=True), "turned or cropped"),
        (lambda pdf: setattr(pdf.pages[0], "MediaBox", [0, 0, 612, 792]), "must be 152.4 x 228.6"),
        (lambda pdf: pdf.pages.append(pdf.pages[-1]), "the number must be even"),
        (lambda pdf: pdf.pages.extend([pdf.pages[0]] * 2), "is printed, and must be blank"),
        (lambda pdf: pdf.pages.extend([pdf.pages[-1]] * 2), "book-cover.pdf: the spine is for"),
        (cut_to_8_pages, "there are 8 pages, and the least allowed is 18"),
        (cut_to_8_pages, "the grid is missing, as the file ends at page 8"),
    ],
)
def test_a_file_that_a_printer_would_refuse(book, change, cause):
    with book.editing() as pdf:
        change(pdf)
    assert cause in "\n".join(book.faults())


def test_a_later_pdf_version(book):
    with book.editing(min_version="1.7"):
        pass
    assert book.faults() == ["book.pdf: the file is PDF 1.7, and PDF/X-1a:2001 must be 1.3."]


def test_too_many_pages_and_blank_ones(book):
    book.limits("interior").update(most_pages=10, most_blank_pages=2, most_blank_pages_at_end=0)
    book.save_manifest()
    with book.editing() as pdf:
        for page in pdf.pages[:4]:
            page.Contents = pdf.make_stream(b"")
    faults = "\n".join(book.faults())
    assert "the most allowed is 10" in faults
    assert "pages 1 to 4 are blank, and the most allowed in a row is 2" in faults
    assert "the most allowed in a row is 0" in faults


def cover_faults(book, operators):
    with book.editing("book-cover.pdf") as pdf:
        font = max(pdf.pages[0].Resources.Font.keys())
    book.paint(1, operators.format(font=font), "book-cover.pdf")
    return "\n".join(book.faults())


@pytest.mark.parametrize(
    ("operators", "cause"),
    [
        ("0.6 0.5 0.5 1 k 99 99 5 5 re f", "inks add up to 260%, and the limit is 240%"),
        ("1 0 0 rg 99 99 5 5 re f", "uses RGB, and may use only grey and CMYK"),
        ("BT {font} 12 Tf 15 300 Td <01> Tj ET", "inside the trim, and the least allowed is 6.35"),
        ("BT {font} 12 Tf 439 300 Td <01> Tj ET", "the spine has text, which is not allowed"),
        ("1 g 350 45 6 40 re f", "the barcode does not scan"),
    ],
)
def test_a_cover_that_a_printer_would_refuse(book, operators, cause):
    assert cause in cover_faults(book, operators)


def test_text_too_near_the_fold(book):
    book.limits("cover")["wrap"]["spine_text_inset"] = 4.5
    book.save_manifest()
    assert "inside the spine's fold" in cover_faults(book, "BT {font} 12 Tf 439 300 Td <01> Tj ET")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"spine": 30}, "and must be 321.7 x 234.9 mm"),
        ({"isbn": "9781861972712"}, "reads 9780306406157, and must read 9781861972712"),
        ({"isbn": None}, "there is text in the barcode's zone"),
    ],
)
def test_a_cover_made_for_another_book(book, change, cause):
    book.limits("cover")["wrap"].update(change)
    book.save_manifest()
    assert cause in "\n".join(book.faults())
