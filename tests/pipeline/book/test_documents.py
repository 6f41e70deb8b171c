import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from publisher.config.loading import load_config
from publisher.edition import Entry
from publisher.errors import InputError
from publisher.formats.model import Item
from publisher.language.words import LANGUAGES
from publisher.layout.book.binding import lone_key
from publisher.layout.book.design import design_of
from publisher.layout.core.fonts import bundled_fonts
from publisher.layout.core.marks import INCH
from publisher.layout.grids import drawing as grid
from publisher.pipeline.build import build
from publisher.pipeline.commands.answers import make_key
from publisher.puzzle.model import Level, Rules
from publisher.puzzle.request import Request
from publisher.puzzle.solver import steps_of
from publisher.puzzle.steps import Technique
from publisher.workers import Workers
from tests.books import config_with, puzzles, sections_of
from tests.borders import border_faults
from tests.documents import book_documents, prove, write

CONFIGS = Path(__file__).parents[3] / "configs"
EXAMPLES = ("weekly", "paperback", "large-print", "tectonic-nl", "orthogonal", "kids")
WHOLE = {"page": "6x9in", "hints": True, "overrides": {"least_pages": 2}, "author": "Author"}
PIXELS_PER_CELL = 80


def written(folder, sections, **options):
    return write(book_documents(config_with(**options), sections), folder, {"interior", "answers"})


def entries_of(sections):
    return [entry for section in sections for entry in section.entries]


def texts_of(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def faults_in(folder, sections, inventory):
    by_id = {entry.id: entry.puzzle for entry in entries_of(sections)}
    faults = []
    for place in inventory.printed:
        puzzle, box = by_id[place.id], place.box
        page = pypdfium2.PdfDocument(folder / place.file)[place.page - 1]
        scale = PIXELS_PER_CELL * puzzle.width / box.width
        cut = box.inset(-8)
        # Whole pixels, so that the box's place in the picture is known exactly.
        left, top = int(cut.x * scale), int((page.get_height() - cut.top) * scale)
        image = page.render(scale=scale, grayscale=True).to_pil()
        across, down = image.width / page.get_width(), image.height / page.get_height()
        image = image.crop((left, top, left + cut.width * scale, top + cut.height * scale))
        x, y = box.x * across - left, (page.get_height() - box.top) * down - top
        in_pixels = (x, y, box.width * across, box.height * down)
        faults += border_faults(image, in_pixels, puzzle, place.role == "answer")
    return faults


@pytest.mark.parametrize("options", [{}, {"printer": "kdp", "theme": "classic", "tints": True}])
def test_every_edge_corner_and_digit_of_the_finished_pages(tmp_path, options):
    shaped = puzzles(1, 7, 7, holes=frozenset({0, 1, 6, 48}))
    sections = sections_of(
        puzzles(1, 9, 5), shaped, puzzles(1, level="hard", rules=Rules.ORTHOGONAL)
    )
    inventory = written(tmp_path, sections, page="6x9in", overrides={"least_pages": 2}, **options)
    assert len(inventory.printed) == 9
    assert faults_in(tmp_path, sections, inventory) == []


def test_that_check_fails_when_one_border_is_dropped(tmp_path, monkeypatch):
    def without_one(puzzle, edges_of=grid.edges_of):
        edges = edges_of(puzzle)
        return edges._replace(borders=edges.borders[:1] + edges.borders[2:])

    monkeypatch.setattr(grid, "edges_of", without_one)
    sections = sections_of(puzzles(1))
    faults = faults_in(tmp_path, sections, written(tmp_path, sections, page="a5"))
    assert any("should be heavy" in fault for fault in faults)


@pytest.mark.parametrize(
    ("language", "options"),
    list(
        zip(
            LANGUAGES,
            [
                {"printer": "kdp", "large_print": True, "page": "8.5x11in"},
                {"printer": "ingram", "theme": "classic", "isbn": "9780306406157"},
                {"printer": "lulu", "theme": "playful", "tints": True},
                {"printer": "kdp", "large_print": True, "parts": {"answers": False}},
                {"play_url": "https://example.com/", "parts": {"folios": False}},
            ],
            strict=True,
        )
    ),
)
def test_a_whole_book_passes_its_proof(tmp_path, language, options):
    sections = sections_of(puzzles(2), puzzles(2, 7, 7, "master"), credit="A. Setter")
    inventory = written(tmp_path, sections, language=language, **WHOLE | options)
    prove(tmp_path, entries_of(sections), inventory)
    assert [file.kind for file in inventory.files] == ["interior", "answers"]
    assert "".join(texts_of(tmp_path / "book.pdf")).count("A. Setter") == 4


def test_the_guide_has_just_the_techniques_that_the_book_needs(tmp_path):
    run = puzzles(3, level="hard")
    written(tmp_path, sections_of(run), parts={"techniques": True})
    lines = "\n".join(texts_of(tmp_path / "book.pdf")).splitlines()
    names = {each: each.replace("-", " ").capitalize() for each in Technique}
    taught = {each for each, name in names.items() if any(text.endswith(name) for text in lines)}
    assert taught == {step.technique for puzzle in run for step in steps_of(puzzle)}


def test_the_key_is_the_book_s_own_answer_pages(tmp_path):
    written(tmp_path, sections_of(puzzles(30)), page="a5")
    key = texts_of(tmp_path / "book-answers.pdf")
    assert len(key) > 1
    assert texts_of(tmp_path / "book.pdf")[-len(key) :] == key


def test_the_same_book_has_the_same_bytes(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1900000000")
    Image.new("RGB", (400, 200), "navy").save(tmp_path / "logo.png")
    serif = bundled_fonts("SourceSerif4")
    fonts = {"regular": serif.regular.faces[0].path, "bold": serif.bold.faces[0].path}
    options = {"logo": tmp_path / "logo.png", "fonts": fonts, "isbn": "9780306406157"}
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        written(tmp_path / name, sections_of(puzzles(2)), **options)
    one, two = ((tmp_path / name / "book.pdf").read_bytes() for name in ("one", "two"))
    assert one == two
    assert b"SourceSerif4-Bold" in one and b"SourceSans" not in one and b"/Image" in one
    assert "© 2030" in texts_of(tmp_path / "one" / "book.pdf")[-1]


def test_a_thin_book_is_spread_out_unless_per_page_is_set(tmp_path):
    inventory = written(tmp_path, sections_of(puzzles(18)), printer="kdp")
    assert inventory.page_counts["book.pdf"] == 24
    assert "fewer puzzles on a page" in inventory.facts[0]
    with pytest.raises(InputError, match="fills only"):
        written(tmp_path, sections_of(puzzles(18), per_page=6), printer="kdp")


def test_a_book_far_too_thin_for_its_printer_is_refused(tmp_path):
    with pytest.raises(InputError, match="KDP binds 24 at least"):
        written(tmp_path, sections_of(puzzles(1)), printer="kdp")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples_build(name, tmp_path):
    result = build(CONFIGS / f"{name}.yaml", out=tmp_path / "out", archive=tmp_path / "a", jobs=1)
    assert result.new == sum(each.count for each in load_config(CONFIGS / f"{name}.yaml").sections)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sections": [{"level": "easy", "size": "30x30", "count": 1}]}, "min_cell: 5.5mm"),
        (
            {"printer": "kdp", "page": "6x9in"}
            | {"sections": [{"level": "easy", "size": "9x11", "count": 900}]},
            "828 at most",
        ),
        ({"title": "W" * 90}, "Shorten it"),
        ({"subtitle": "数独"}, "U\\+6570"),
        ({"page": {"size": "a5", "margins": "3in"}}, "margins: 25mm"),
    ],
)
def test_what_cannot_fit_is_refused_without_puzzles(press, options, message):
    with pytest.raises(InputError, match=message):
        press.book(*options.pop("sections", [1]), **options)
    assert not press.archive.exists()


def key_of(puzzles, path, first_page=1, **options):
    items = [Item(f"june-{number}", puzzle) for number, puzzle in enumerate(puzzles)]
    make_key(items, path, {"title": None, "language": "en"} | options, first_page, Workers())
    return texts_of(path)


def test_a_key_of_its_own_keeps_ids_and_continues_a_book(tmp_path):
    options = {"printer": "kdp", "answers_per_page": "2", "hints": "true", "page": "6x9in"}
    pages = key_of(puzzles(5), tmp_path / "key.pdf", 150, **options)
    assert [page.count("june-") for page in pages] == [5, 2, 2, 1]
    assert [re.findall(r"\b1\d\d\b", page) for page in pages] == [[f"15{n}"] for n in range(4)]
    # From 151 pages on KDP wants half an inch, to which the usual allowance is added.
    right_hand = pypdfium2.PdfDocument(tmp_path / "key.pdf")[1]
    assert min(each.get_bounds()[0] for each in right_hand.get_objects()) >= 0.8 * INCH


def test_a_key_says_how_many_answers_would_fit(tmp_path):
    def key(per_page):
        return key_of(
            puzzles(40, 9, 11), tmp_path / "key.pdf", page="6x9in", answers_per_page=per_page
        )

    with pytest.raises(InputError, match=r"room for \d+.*`--per-page") as refusal:
        key("40")
    per_page = re.search(r"--per-page (\d+)", str(refusal.value))[1]
    assert key(per_page)[0].count("june-") == int(per_page)


def test_the_largest_supplied_grid_fits_a_key_on_a4_and_is_refused_on_a6(tmp_path):
    large = Request(50, 50, Level.EASY)

    def key(page):
        return lone_key(design_of(config_with(page=page)), [Entry("big", large)], {}, 1)

    assert 450 < key("a4").pages.printed("key.pdf")[0].box.width < 595
    with pytest.raises(InputError, match="50x50 answer needs"):
        key("a6")
