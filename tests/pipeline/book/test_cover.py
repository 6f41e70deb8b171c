from dataclasses import replace
from itertools import product

import numpy as np
import pikepdf
import pypdfium2
import pytest
from PIL import Image

from publisher.config.loading import config_from
from publisher.config.theme import THEMES
from publisher.config.values import INCH, MM
from publisher.edition import Entry
from publisher.errors import InputError
from publisher.layout.core.separation import separated, within_ink_limit
from publisher.pipeline.book.cover import cover_document
from publisher.pipeline.book.documents import binding_facts
from publisher.puzzle.model import Grade, Level, Puzzle, connected_areas
from tests.documents import prove, write

ISBN = "978-0-306-40615-7"


def puzzle(side, level):
    blocks = connected_areas(
        [(cell // side // 2, cell % side // 2) for cell in range(side**2)], side
    )
    givens = tuple(1 + cell % 4 if cell % 5 == 0 else 0 for cell in range(side**2))
    return Puzzle(side, side, blocks, givens, grade=Grade(level, 1, 1))


PUZZLES = (puzzle(6, Level.EASY), puzzle(8, Level.HARD))


def config_of(folder, **options):
    sections = [{"level": "easy", "size": "6x6", "count": 1}]
    typed = {"title": "Q&A <Expert>", "printer": "kdp", "page": "6x9in", "sections": sections}
    return config_from(typed | options, folder=folder)


class Cover:
    """Written, and passed by the proof."""

    def __init__(self, folder, pages=200, puzzles=PUZZLES, **options):
        config = config_of(folder, **options)
        entries = [Entry(str(number), each) for number, each in enumerate(puzzles)]
        documents = [cover_document(config, config.cover, entries, pages)] if config.cover else []
        inventory = write(documents, folder)
        self.facts = "\n".join([*binding_facts(config, pages), *inventory.facts])
        if inventory.files:
            (self.proof,) = prove(folder, [], inventory).pdfs
            self.path = folder / inventory.files[0].path
            with pypdfium2.PdfDocument(self.path) as document:
                self.size = document[0].get_size()
                self.text = " ".join(document[0].get_textpage().get_text_range().split())
                self.pixels = document[0].render(0.25).to_numpy().copy()


@pytest.mark.parametrize(
    ("trim", "pages", "spine", "size", "cost"),
    [
        ("6x9in", 200, "0.450", (12.7, 9.25), "$3.40"),
        ("8.5x11in", 120, "0.270", (17.52, 11.25), "$3.04"),
    ],
)
def test_kdps_check_values(tmp_path, trim, pages, spine, size, cost):
    cover = Cover(tmp_path, pages, page=trim)
    assert np.divide(cover.size, INCH) == pytest.approx(size, abs=0.0005)
    assert f"Spine: {spine} in" in cover.facts
    assert cost in cover.facts


@pytest.mark.parametrize(("pages", "spine"), [(140, 9.53), (180, 11.82), (300, 18.69)])
def test_lulus_check_values(tmp_path, pages, spine):
    cover = Cover(tmp_path, pages, printer="lulu")
    assert (cover.size[0] - 12.25 * INCH) / MM == pytest.approx(spine, abs=0.005)


def test_ingrams_spine_is_an_estimate_until_it_is_given(tmp_path):
    assert (
        "0.424 in (10.77 mm) for 200 pages, an estimate" in Cover(tmp_path, printer="ingram").facts
    )
    cover = Cover(tmp_path, printer="ingram", spine_width="0.5in")
    assert cover.size[0] == pytest.approx(12.75 * INCH)


def test_without_a_cover_the_spine_and_cost_are_still_given(tmp_path):
    assert "$3.40" in Cover(tmp_path, cover=False).facts
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("theme", "design"),
    list(
        product(
            THEMES,
            [
                {
                    "printer": "ingram",
                    "page": "4x6in",
                    "language": "de",
                    "title": "Übung macht den Meister",
                },
                {
                    "printer": "lulu",
                    "page": "8.25x6in",
                    "language": "fr",
                    "cover": {"colour": "black"},
                },
                {
                    "page": "5x8in",
                    "language": "es",
                    "large_print": True,
                    "cover": {"colour": "yellow"},
                },
                {
                    "printer": "desktop",
                    "page": "a4",
                    "language": "nl",
                    "cover": {"lettering": False},
                },
            ],
        )
    ),
)
def test_every_design_passes_the_proof_and_fills_its_bleed(tmp_path, theme, design):
    cover = Cover(tmp_path, 300, theme=theme, isbn=ISBN, author="Author Name", **design)
    rim = np.concatenate(
        [cover.pixels[0], cover.pixels[-2], cover.pixels[:, 0], cover.pixels[:, -2]]
    )
    assert rim.min(axis=1).max() < 200
    assert cover.proof.findings.smallest_type >= (16 if "large_print" in design else 7) - 0.01


def test_it_says_what_is_in_the_book_and_nothing_else(tmp_path):
    text = Cover(tmp_path, hints=True).text
    for words in ("Q&A <Expert>", "2 Suguru puzzles", "Easy to Hard", "6×6 to 8×8", "A hint for"):
        assert words in text
    text = Cover(
        tmp_path,
        puzzles=[replace(puzzle(30, Level.EASY), rules="orthogonal")],
        parts={"answers": False},
    ).text
    assert "may meet at a corner" in text
    assert not any(words in text for words in ("hint", "answers", "Hard"))


@pytest.mark.parametrize(
    ("pages", "times", "fact"), [(78, 1, "allowed from 80"), (80, 1, "too thin"), (130, 2, "")]
)
def test_the_spine_has_text_only_where_it_may(tmp_path, pages, times, fact):
    cover = Cover(tmp_path, pages, title="Zebra")
    assert cover.text.count("Zebra") == times
    assert fact in cover.facts
    assert ("no text" in cover.facts) == bool(fact)


def test_a_picture_under_300_dpi_is_refused(tmp_path):
    Image.new("RGB", (1800, 2700)).save(tmp_path / "front.png")
    with pytest.raises(InputError, match=r"292 dpi on the front.*1838 x 2775 pixels"):
        Cover(tmp_path, cover={"image": "front.png"})


@pytest.mark.parametrize("name", ["front.jpg", "front.png", "front.tif"])
def test_a_picture_is_measured_as_its_camera_turned_it(tmp_path, name):
    exif = Image.Exif()
    exif[0x112] = 6
    Image.new("RGB", (1875, 1238)).save(tmp_path / name, exif=exif)
    assert "front at 300 dpi." in Cover(tmp_path, page="4x6in", cover={"image": name}).facts


def test_a_wrap_is_measured_against_the_final_spine(tmp_path):
    Image.new("RGB", (2500, 1875), "black").save(tmp_path / "wrap.png")
    options = {"page": "4x6in", "printer": "ingram", "cover": {"image": "wrap.png"}}
    cover = Cover(tmp_path, 24, **options)
    assert "fills the whole wrap at 300 dpi" in cover.facts
    assert cover.text == ""
    assert 2.3 < cover.proof.structure.most_ink <= 2.4
    with pytest.raises(InputError, match="dpi on the whole wrap"):
        Cover(tmp_path, 400, **options)


def test_a_cmyk_front_keeps_its_inks_and_is_cropped_not_stretched(tmp_path):
    Image.new("CMYK", (1500, 1875), (10, 200, 30, 40)).save(tmp_path / "front.tif")
    Image.new("RGBA", (90, 60), "red").save(tmp_path / "logo.png")
    cover = Cover(
        tmp_path, page="4x6in", logo="logo.png", cover={"image": "front.tif", "lettering": True}
    )
    assert "fills the front at 300 dpi, and 17% of it was cropped off" in cover.facts
    with pikepdf.open(cover.path) as pdf:
        images = [pikepdf.PdfImage(image) for _, image in pdf.pages[0].Resources.XObject.items()]
        logo, front = sorted((image.as_pil_image() for image in images), key=lambda im: im.width)
    assert (logo.size, front.size) == ((90, 60), (1238, 1875))
    assert front.getpixel((9, 9)) == (10, 200, 30, 40)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"cover": {"blurb": "Far too long. " * 900}}, "cover.blurb: this is too long"),
        ({"cover": {"blurb": "数独"}}, "U\\+6570"),
        ({"title": "Suguru" * 40}, "Shorten it"),
    ],
)
def test_text_that_cannot_be_printed_is_refused_before_the_puzzles(press, options, cause):
    with pytest.raises(InputError, match=cause):
        press.book(1, **{"printer": "kdp", "page": "6x9in"} | options)
    assert not press.archive.exists()


@pytest.mark.parametrize(
    ("screen", "inks"),
    [
        ((255, 255, 255), (0, 0, 0, 0)),
        ((0, 174, 239), (255, 0, 0, 0)),
        ((237, 28, 36), (0, 255, 255, 0)),
        ((0, 0, 0), (119, 119, 119, 255)),
    ],
)
def test_separation(screen, inks):
    pixel = within_ink_limit(separated(Image.new("RGB", (1, 1), screen)), 2.4).getpixel((0, 0))
    assert pixel == pytest.approx(inks, abs=8)
