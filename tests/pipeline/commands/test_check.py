"""`publish check` on folders that were changed, moved or sent away."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

BATCH = Path("output/daily/2091-01-01_2091-01-02")


def test_any_file_that_differs_is_reported(press, publish):
    press.book(1, formats=["eps", "png", "html"], booklet=True, art={"resolution": 72})
    folder = press.result.folder
    manifest = json.loads((folder / "manifest.json").read_text())
    listed = manifest["files"] + manifest["extras"]
    assert len(listed) == 9
    for file in listed:
        path = folder / file["path"]
        assert file["sha256"] == hashlib.sha256(path.read_bytes()).hexdigest()
        path.write_bytes(path.read_bytes() + b"\n")
    done = publish("check", folder)
    assert done.returncode == 1
    assert all(f"{file['path']}: the file is not as it was built" in done.stderr for file in listed)


def test_no_file_names_the_senders_folders(press):
    press.column(1, 2)
    assert not [file for file in BATCH.iterdir() if b"project" in file.read_bytes()]


@pytest.mark.parametrize("archive", ["archive.sqlite", "configs/desk.db"])
def test_a_stale_batch_fails_after_the_project_is_renamed(press, publish, monkeypatch, archive):
    options = {"archive": Path(archive)}
    press.column(1, 2, options=options)
    shutil.copy(archive, "a-backup.sqlite")
    press.replace("2091-01-01", "daily", **options)
    monkeypatch.chdir(press.folder.parents[3])
    renamed = press.folder.rename(press.folder.with_name("renamed"))
    done = publish("check", renamed / BATCH)
    assert done.returncode == 1 and "the archive now has another puzzle" in done.stderr


def test_a_desk_that_has_only_the_folder_is_told_what_was_left_out(press, publish):
    press.column(1, 2)
    shutil.move(BATCH, "inbox")
    elsewhere = press.archive.rename("archive.moved")
    done = publish("check", "inbox")
    assert done.returncode == 0 and "were not looked for" in done.stderr
    assert "agree with" in publish("check", "inbox", "--archive", elsewhere).stderr
    assert publish("check", "inbox", "--archive", press.archive).returncode == 2
