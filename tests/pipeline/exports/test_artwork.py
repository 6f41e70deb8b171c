import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from publisher.config.loading import config_from
from publisher.edition import Entry
from publisher.errors import InputError
from publisher.layout.artwork import artwork
from publisher.layout.column.block import column_block
from publisher.layout.column.design import ColumnDesign
from publisher.pipeline.exports.artwork import grid_documents
from tests.borders import border_faults
from tests.columns import column_config, monday
from tests.documents import prove, write, write_column
from tests.specimens import generated

DPI = 400
EXTENSIONS = ["pdf", "svg", "eps", "png", "tiff"]
FORMATS = ["pdf-art", *EXTENSIONS[1:]]
GHOSTSCRIPT = ["gs", "-q", "-dEPSCrop", "-sDEVICE=pnggray", f"-r{DPI}", "-o"]
SMOOTH = ["-dGraphicsAlphaBits=4", "-dTextAlphaBits=4"]


def book_config(**options):
    sections = [{"level": "easy", "size": "6x6", "count": 1}]
    return config_from({"title": "T", "name": "book", "sections": sections, **options})


def write_art(config, entry, folder):
    return write(grid_documents(config, [(entry, "puzzle"), (entry, "answer")]), folder)


def rendered(path):
    """By a program that had no part in writing it."""
    if path.suffix in (".png", ".tiff"):
        with Image.open(path) as image:
            return image.convert("L")
    png = path.with_name(f"{path.name}.png")
    command = [*GHOSTSCRIPT, png, *SMOOTH, path]
    if path.suffix == ".svg":
        command = ["rsvg-convert", "-d", str(DPI), "-p", str(DPI), "-o", png, path]
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    subprocess.run(command, check=True)
    return rendered(png)


def faults_in(path, piece, puzzles):
    image = rendered(path)
    assert image.size == pytest.approx(
        (piece.box.width * DPI / 72, piece.box.height * DPI / 72), abs=1.01
    )
    scale = image.width / piece.box.width
    # PostScript counts from the foot, so a part of a pixel is gained or lost at the top.
    for grid in piece.printed(""):
        x, y, width, height = (length * scale for length in grid.box)
        box = (x, image.height - y - height, width, height)
        yield from border_faults(image, box, puzzles[grid.id], grid.role == "answer")


@pytest.fixture(scope="module")
def book_art(tmp_path_factory):
    config = book_config(formats=FORMATS, art={"resolution": DPI}, printer="kdp")
    entry = Entry("7", generated(7, 5, "medium", holes=frozenset({0, 1, 34}))[0])
    folder = tmp_path_factory.mktemp("art")
    return config, entry, folder, write_art(config, entry, folder)


@pytest.fixture(scope="module")
def column_art(tmp_path_factory):
    folder = tmp_path_factory.mktemp("column")
    Image.radial_gradient("L").crop((0, 0, 256, 200)).save(folder / "logo.png")
    config = column_config(
        title="Q&A <é> (x)\\",
        width="70mm",
        formats=FORMATS,
        art={"resolution": DPI},
        logo=folder / "logo.png",
        play_url="https://example.com/play",
    )
    issue = monday(before=(6, 6))
    write_column(config, [issue], folder)
    return config, issue, folder


@pytest.mark.parametrize("extension", EXTENSIONS)
@pytest.mark.parametrize(("role", "word"), [("puzzle", "puzzle"), ("answer", "solution")])
def test_artwork_passes_the_border_test(book_art, extension, role, word):
    config, entry, folder, _ = book_art
    path, piece = folder / f"art/book-007-{word}.{extension}", artwork(config, entry, role, None)
    assert list(faults_in(path, piece, {"7": entry.puzzle})) == []
    another = generated(7, 5, "medium", first_seed=2, holes=frozenset({0, 1, 34}))[0]
    assert next(faults_in(path, piece, {"7": another}))


def test_artwork_is_listed_and_proven(book_art):
    _, entry, folder, inventory = book_art
    assert len(inventory.files) == 10
    assert [(grid.role, grid.file) for grid in inventory.printed] == [
        ("puzzle", "art/book-007-puzzle.pdf"),
        ("answer", "art/book-007-solution.pdf"),
    ]
    prove(folder, [entry], inventory)


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_a_whole_column_looks_the_same_in_each_format(column_art, extension):
    config, issue, folder = column_art
    path = folder / f"daily-2027-01-11.{extension}"
    puzzles = {entry.id: entry.puzzle for entry in (issue.entry, issue.previous.entry)}
    assert list(faults_in(path, column_block(ColumnDesign(config), issue), puzzles)) == []
    ours, reference = (
        np.asarray(rendered(each).resize((50, 90), Image.Resampling.BOX), dtype=int)
        for each in (path, path.with_suffix(".pdf"))
    )
    assert abs(ours - reference).max() < 40


def test_text_stays_text_and_needs_no_font(column_art):
    *_, folder = column_art
    svg = ElementTree.parse(folder / "daily-2027-01-11.svg").getroot()
    assert svg.get("width") == "70mm"
    assert svg.find("{*}title").text == "Q&A <é> (x)\\ 2027-01-11"
    assert svg.find(".//{*}text") is None
    eps = (folder / "daily-2027-01-11.eps").read_text("ascii")
    assert "%%Title: (Q&A <_> _x__ 2027-01-11)\n" in eps
    assert "font" not in eps
    assert max(map(len, eps.splitlines())) <= 255


def test_a_tiff_has_one_bit_and_screens_its_greys(tmp_path):
    entry = Entry("1", generated(7, 7, "easy", holes=frozenset({24}))[0])
    write_art(book_config(formats="tiff"), entry, tmp_path)
    with Image.open(tmp_path / "art/book-001-puzzle.tiff") as image:
        assert (image.mode, image.info["dpi"]) == ("1", (600, 600))
        middle = image.width // 2
        hole = np.asarray(image)[middle - 50 : middle + 50, middle - 50 : middle + 50]
    assert 1 - hole.mean() == pytest.approx(0.35, abs=0.02)


def test_too_many_pixels_are_refused(tmp_path):
    config = book_config(formats="png", art={"resolution": 2400, "cell": "30mm"})
    with pytest.raises(InputError, match="80 megapixels"):
        write_art(config, monday().entry, tmp_path)
