"""No command destroys a file that was delivered, or one that it did not write."""

import os
from pathlib import Path

import pikepdf
import pytest

from publisher.errors import InputError

EASY = {"level": "easy", "size": "5x5"}
MEDIUM = {"level": "medium", "size": "5x5", "count": 2}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    ("sections", "config"),
    [([3], {"formats": ["svg"]}), ([MEDIUM], {"formats": ["svg"]}), ([2], {})],
    ids=["count", "level", "fewer files"],
)
def test_the_version_that_was_printed_is_kept_whole(press, publish, sections, config):
    press.book(2, formats=["svg"])
    printed = contents(press.result.folder)
    press.book(*sections, **config)
    (kept,) = press.kept()
    assert contents(kept) == printed and kept.name == "edition-1-version-1"
    assert f"is kept in {kept}" in press.notes
    assert publish("check", kept).returncode == 0


def test_a_change_of_wording_or_layout_keeps_nothing(press):
    press.book(2)
    press.book(2, title="Mended", page="a5", formats=["svg"])
    assert not Path("superseded-do-not-send").exists()


def test_each_batch_into_one_folder_is_kept(press):
    for first in (1, 3, 5):
        press.column(first, first + 1, options={"out": Path("paper")})
    assert [list(press.records(each))[-1] for each in press.kept()] == ["2091-01-02", "2091-01-04"]
    assert not list(Path("paper").glob("*/"))


def test_without_its_manifest_a_build_is_kept_to_be_safe(press):
    press.book(1)
    printed = Path("output/book/1/book.pdf").read_bytes()
    Path("output/book/1/manifest.json").unlink()
    press.book(2)
    assert (press.kept()[0] / "book.pdf").read_bytes() == printed


def test_a_delivery_that_fails_leaves_no_copy(press, monkeypatch):
    press.book(1)
    rename = Path.rename

    def held_open(source, destination):
        if source.resolve().is_relative_to(press.folder / "output/book/1"):
            raise PermissionError(13, "In use")
        return rename(source, destination)

    monkeypatch.setattr(Path, "rename", held_open)
    with pytest.raises(InputError, match="close any program"):
        press.book(2)
    assert not Path("superseded-do-not-send").exists()


def test_two_volumes_with_one_file_name(press):
    for volume in ("vol1", "vol2"):
        Path(volume).mkdir()
        press.save(f"{volume}/book", sections=[EASY | {"count": 1}])
    press.build(Path("vol1/book.yaml"))
    first = contents(Path("output"))
    with pytest.raises(InputError, match="give it a 'name:'"):
        press.build(Path("vol2/book.yaml"))
    assert contents(Path("output")) == first
    for volume in ("vol2", "vol1", "vol2"):
        press.build(Path(volume, "book.yaml"), out=Path("books", volume))
    assert press.counts == (0, 1)


def test_another_publications_folder_is_not_taken_over(press):
    press.book(1, options={"out": Path("out")})
    with pytest.raises(InputError, match="holds a build of the book 'book'"):
        press.book(1, name="other", options={"out": Path("out")})


def test_names_that_one_folder_would_hold_on_windows(press):
    press.book(1, name="Club", edition="May")
    with pytest.raises(InputError, match="only in its capitals"):
        press.book(1, name="Club", edition="may")
    with pytest.raises(InputError, match="add 'name: Club'"):
        press.book(1, name="club")


def test_a_second_config_cannot_use_a_name_until_the_first_is_gone(press):
    press.column(1, 2)
    before, config = press.slots(), Path("daily.yaml")
    other = Path("copy.yaml")
    other.write_text(config.read_text() + "name: daily\nskip: 2091-01-02\n")
    with pytest.raises(InputError, match=r"belongs to daily\.yaml"):
        press.build(other)
    with pytest.raises(InputError, match="belongs to"):
        press.replace("2091-01-01", "copy")
    assert press.slots() == before
    config.unlink()
    press.build(other)
    assert "2091-01-02 is skipped now" in press.notes


def test_a_config_can_move_with_its_archive(press):
    before = press.book(2)
    Path("moved").mkdir()
    press.archive.rename("moved/archive.sqlite")
    Path("moved/new.yaml").write_text(Path("book.yaml").read_text() + "name: book\n")
    press.build(Path("moved/new.yaml"))
    assert list(press.manifest.puzzles.values()) == before and not press.notes


def test_a_key_replaces_only_itself(press, publish):
    press.supply("own.jsonl", 2)
    press.book(1)
    key, theirs = Path("key.pdf"), Path("output/book/1/book-answers.pdf")
    for title in ("Answers", "Solutions"):
        assert publish("answers", "own.jsonl", "--out", key, "--title", title).returncode == 0
    assert not Path("superseded-do-not-send").exists()

    printed = key.read_bytes()
    done = publish("answers", "own.jsonl", "--out", key, "--renumber", 7)
    assert "kept in" in done.stderr
    assert Path("superseded-do-not-send/key-version-1/key.pdf").read_bytes() == printed

    with pikepdf.open(key) as pdf:
        pdf.add_blank_page()
        pdf.save("manuscript.pdf")
    for file in (Path("manuscript.pdf"), theirs):
        before = file.read_bytes()
        done = publish("answers", "own.jsonl", "--out", file)
        assert (done.returncode, file.read_bytes()) == (2, before) and "untouched" in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot flush a folder")
def test_files_are_flushed_before_they_move_in_and_their_folder_after(press, monkeypatch):
    flushed, folder = {}, Path("output/book/1")
    monkeypatch.setattr(
        os, "fsync", lambda fd: flushed.update({os.fstat(fd).st_ino: folder.exists()})
    )
    press.book(1, formats=["svg"])
    assert {flushed[path.stat().st_ino] for path in (folder, *folder.rglob("*"))} == {False}
    assert flushed[folder.parent.stat().st_ino] is True
