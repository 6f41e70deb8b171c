"""Settings that change the print and leave the rendered page as it was."""

import pytest
from pikepdf import Dictionary, Name

from publisher.pipeline.build import build
from tests.proof.tampering import Build


@pytest.fixture(scope="module")
def built_booklet(tmp_path_factory):
    folder = tmp_path_factory.mktemp("booklet")
    config = "title: T\nseed: 1\npage: 6x9in\nsections: [{level: easy, size: 5x5, count: 1}]"
    (folder / "book.yaml").write_text(config, encoding="utf-8")
    return build(folder / "book.yaml", out=folder / "out", jobs=1).folder


@pytest.fixture
def booklet(built_booklet, tmp_path):
    """Not PDF/X, so no rule of that standard catches these."""
    return Build.copied(built_booklet, tmp_path / "copy")


def annotation(kind, **entries):
    return [Dictionary(Subtype=Name(kind), Rect=[99, 99, 120, 120], **entries)]


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("/UserUnit", 2, "has a UserUnit, which prints it at 2 times its size"),
        ("/TrimBox", [0, 0, 400, 648], "TrimBox is [0 0 400 648], and must be [0 0 432 648]"),
        ("/BleedBox", [9, 0, 432, 648], "BleedBox is [9 0 432 648], and must be [0 0 432 648]"),
        ("/ArtBox", [0, 0, 99, 99], "ArtBox is [0 0 99 99]"),
        ("/CropBox", [0, 0, 500, 700], "CropBox is [0 0 500 700]"),
        ("/Annots", annotation("/Text"), "annotation that may print"),
        ("/Annots", annotation("/Link", Border=[0, 0, 3]), "annotation that may print"),
        ("/Annots", annotation("/Link"), "annotation that may print"),
        ("/AA", Dictionary(), "actions that run by themselves"),
    ],
)
def test_a_pages_setting(booklet, key, value, cause):
    with booklet.editing() as pdf:
        pdf.pages[0].obj[key] = value
    (fault,) = booklet.faults()
    assert fault.startswith("book.pdf, page 1: ")
    assert cause in fault


@pytest.mark.parametrize(
    ("key", "value", "what"),
    [
        ("/OCProperties", Dictionary(OCGs=[]), "layers, which can print otherwise than they show"),
        ("/AcroForm", Dictionary(Fields=[]), "form fields"),
        ("/OpenAction", Dictionary(S=Name.Named), "actions that run by themselves"),
        ("/Names", Dictionary(JavaScript=Dictionary()), "scripts"),
        (
            "/ViewerPreferences",
            Dictionary(PrintPageRange=[1, 1]),
            "a print setting (PrintPageRange)",
        ),
    ],
)
def test_a_files_setting(booklet, key, value, what):
    with booklet.editing() as pdf:
        pdf.Root[key] = value
    assert booklet.faults() == [f"book.pdf: the file has {what}, and must not."]


@pytest.mark.parametrize(
    ("kind", "name", "value", "what"),
    [
        ("/ExtGState", "/G", Dictionary(op=True), "overprinting, under which white does not print"),
        ("/ExtGState", "/G", Dictionary(HT=Dictionary()), "changes its tones on a press (HT)"),
        ("/ExtGState", "/G", Dictionary(TR=Dictionary()), "changes its tones on a press (TR)"),
        ("/ColorSpace", "/DefaultGray", Name.DeviceRGB, "a colour space that replaces its inks"),
    ],
)
def test_a_resource(booklet, kind, name, value, what):
    with booklet.editing() as pdf:
        pdf.pages[0].Resources[kind] = Dictionary({name: value})
    (fault,) = booklet.faults()
    assert fault.endswith(f"{what}, and must not.")


def test_postscript_that_only_a_printer_would_run(booklet):
    with booklet.editing() as pdf:
        pdf.pages[0].add_resource(pdf.make_stream(b"", Subtype=Name.PS), Name.XObject)
    assert booklet.faults() == [
        "book.pdf, page 1: the page has PostScript for the printer, and must not."
    ]


def test_settings_that_change_nothing_pass(booklet):
    with booklet.editing() as pdf:
        page = pdf.pages[0].obj
        page.UserUnit, page.CropBox = 1, page.MediaBox
        page.Resources.ExtGState = Dictionary(G=Dictionary(OP=False, LW=1))
    assert booklet.check().summary.startswith("Proof passed")


def test_a_cover_that_would_be_trimmed_at_its_bleed(book):
    with book.editing("book-cover.pdf") as pdf:
        pdf.pages[0].TrimBox = pdf.pages[0].MediaBox
    (fault,) = book.faults()
    assert "TrimBox is [0 0 " in fault
    assert "and must be [9 9 " in fault
