"""One coloured page through every format, as other programs then see it."""

import shutil
import subprocess

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from publisher.layout.core.colour import BLACK, Colour, grey
from publisher.layout.core.fonts import bundled_fonts
from publisher.layout.core.marks import Fill, Lines, Page, Picture, Rect, Text
from publisher.layout.core.shapes import rectangle
from publisher.render.artwork import write_artwork
from publisher.render.pdf import write_pdf

SPOT = "PANTONE 226 C (é)/#"
# Each with how it looks on a screen.
COLOURS = {
    Colour(0, 1, 1, 0): (237, 28, 36),
    Colour(1, 0, 0, 0): (0, 174, 239),
    Colour(0, 1, 0.02, 0, SPOT): (236, 0, 140),
    grey(0.5): (128, 128, 128),
    BLACK: (0, 0, 0),
}
SIDE = 40


def column_of(colour, x):
    """From the foot: a fill, a line, a letter and a picture."""
    pixel = Image.new("CMYK", (1, 1), tuple(round(255 * ink) for ink in colour.inks))
    return [
        Fill([rectangle(Rect(x, 0, SIDE, SIDE))], colour),
        Lines([(x + 20, 55, x + 20, 65)], 20, colour),
        Text(x + 13, 83, "I", bundled_fonts().bold, 50, colour),
        Picture(Rect(x, 120, SIDE, SIDE), pixel),
    ]


@pytest.fixture
def written(tmp_path):
    marks = [mark for n, colour in enumerate(COLOURS) for mark in column_of(colour, n * SIDE)]
    page = Page(SIDE * len(COLOURS), 4 * SIDE, marks)

    def write(extension):
        path = tmp_path / f"page.{extension}"
        if extension == "pdf":
            write_pdf(path, [page, page], title="Colour")
        else:
            write_artwork(path, page, "Colour", 72)
        return path

    return write


def run(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    subprocess.run(command, check=True, capture_output=True)


def patches(image):
    return [
        [image.getpixel((SIDE * n + 20, SIDE * row + 20)) for row in range(4)]
        for n in range(len(COLOURS))
    ]


@pytest.mark.parametrize("extension", ["pdf", "svg", "eps", "png"])
def test_on_a_screen(written, extension):
    path = written(extension)
    png = path.with_suffix(".png")
    if extension == "svg":
        run("rsvg-convert", "-d", "72", "-p", "72", "-o", png, path)
    elif extension == "eps":
        run("gs", "-dEPSCrop", "-sDEVICE=png16m", "-r72", "-o", png, path)
    elif extension == "pdf":
        pypdfium2.PdfDocument(path)[1].render().to_pil().save(png)
    with Image.open(png) as image:
        for seen, expected in zip(patches(image.convert("RGB")), COLOURS.values(), strict=True):
            assert seen == [pytest.approx(expected, abs=36)] * 4


def test_a_tiff_has_the_inks(written):
    with Image.open(written("tiff")) as image:
        for seen, colour in zip(patches(image), COLOURS, strict=True):
            assert seen == [pytest.approx([255 * ink for ink in colour.inks], abs=1.1)] * 4


def test_a_spot_ink_keeps_its_name(written):
    with pikepdf.open(written("pdf")) as pdf:
        for page in pdf.pages:
            ((_, space),) = page.Resources.ColorSpace.items()
            assert (space[0], str(space[1])) == ("/Separation", f"/{SPOT}")


@pytest.mark.parametrize("extension", ["pdf", "eps"])
def test_a_spot_ink_gets_a_plate_of_its_own(written, extension):
    path = written(extension)
    run("gs", "-dEPSCrop", "-sDEVICE=tiffsep", "-r72", "-o", path.with_name("plate%d.tif"), path)
    (plate,) = path.parent.glob("plate1(PANTONE*")
    with Image.open(plate) as image:
        assert [seen[1:] for seen in patches(image)] == [
            [0 if each.spot else 255] * 3 for each in COLOURS
        ]
