import pikepdf
import pytest

from publisher.errors import InputError
from publisher.pipeline.commands.check import check_folder
from publisher.workers import Workers


def test_a_missing_file(book):
    (book.folder / "book-answers.pdf").unlink()
    assert book.faults() == ["book-answers.pdf: the file is missing or empty."]


def zeroed(data):
    start = data.rindex(b"stream\n", 0, len(data) - 2500) - 150
    return data[:start] + bytes(100) + data[start + 100 :]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-900], lambda data: b"Dear printer,", zeroed]
)
def test_a_damaged_pdf(book, damage):
    path = book.folder / "book.pdf"
    path.write_bytes(damage(path.read_bytes()))
    assert book.faults() == ["book.pdf: the PDF is damaged, and cannot be read."]


@pytest.mark.parametrize("password", ["", "secret"])
def test_an_encrypted_pdf(book, password):
    with book.editing(encryption=pikepdf.Encryption(user=password, owner="owner")):
        pass
    assert book.faults() == ["book.pdf: the PDF is encrypted, and must not be."]


def test_a_grid_cannot_escape_by_going_unlisted(book):
    book.record("3")["printed"].remove(book.place("3"))
    book.save_manifest()
    assert "manifest.json, puzzle 3: its puzzle is not placed in book.pdf." in book.faults()


def test_a_folder_that_is_not_a_build(book):
    with pytest.raises(InputError, match="no such folder"):
        check_folder(book.folder / "nowhere", None, Workers())
    with pytest.raises(InputError, match=r"has no manifest\.json\. Did you mean .*copy"):
        check_folder(book.folder.parent, None, Workers())


@pytest.mark.parametrize("text", ["", "{", "[]", '{"format": 2}', "[" * 100_000])
def test_a_manifest_that_is_not_one(book, text):
    (book.folder / "manifest.json").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=r"manifest\.json: this is damaged"):
        book.check()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda book: book.place("3").update(page=0), "puzzles.2.printed.0.page"),
        (lambda book: book.place("3").update(box=[1, 2, float("nan"), 4]), "printed.0.box"),
        (lambda book: book.place("3").update(file="other.pdf"), "not a listed PDF"),
        (lambda book: book.record("3").update(id="4"), "puzzle 4 is listed twice"),
        (lambda book: book.record("3")["givens"].pop(), 'puzzle 3: "givens" is 6x5'),
        (lambda book: book.manifest["files"][0].update(path="../book.pdf"), "outside the folder"),
        (lambda book: book.manifest["files"][0].update(path="C:book.pdf"), "outside the folder"),
        (lambda book: book.manifest.update(puzzles=[]), "lists no puzzle"),
    ],
)
def test_a_manifest_with_a_mistake(book, change, cause):
    change(book)
    book.save_manifest()
    with pytest.raises(InputError, match=cause):
        book.check()
