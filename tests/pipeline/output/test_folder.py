import errno
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from publisher.errors import InputError
from publisher.pipeline.output.checksums import CHECKSUMS_FILE
from publisher.pipeline.output.delivery import Delivery
from publisher.pipeline.output.folder import explaining_failures, workspace_for

OLD = {"book.pdf": "old", "art/1.svg": "old", "gone/2.svg": "old", "manifest.json": "old"}
NEW = {"book.pdf": "new", "art/1.svg": "new", "more/3.svg": "new", "manifest.json": "new"}
MINE = {"notes.txt": "mine", "art/logo.svg": "mine"}

# Delivers NEW to a folder, and dies without any clean-up just before its n-th rename.
DYING = f"""
import itertools, os, sys
from pathlib import Path
from publisher.pipeline.output.delivery import Delivery
from publisher.pipeline.output.folder import workspace_for

renames = itertools.count(1)
sys.addaudithook(
    lambda event, _: event == "os.rename" and next(renames) == int(sys.argv[2]) and os._exit(9)
)
with workspace_for(Path(sys.argv[1])) as workspace:
    for name, text in {NEW}.items():
        (workspace.new / name).parent.mkdir(exist_ok=True)
        (workspace.new / name).write_text(text)
    Delivery(workspace, "manifest.json").complete()
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def deliver(folder, files):
    with workspace_for(folder) as workspace, explaining_failures(folder):
        write(workspace.new, files)
        delivery = Delivery(workspace, "manifest.json")
        delivery.complete()
    return delivery


def contents(folder):
    """Every file but the receipt, and every empty folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_text() if path.is_file() else None
        for path in folder.rglob("*")
        if path.name != CHECKSUMS_FILE and (path.is_file() or not any(path.iterdir()))
    }


@pytest.fixture
def out(tmp_path):
    return tmp_path / "output" / "Mes énigmes"


@pytest.fixture(params=[{}, MINE], ids=["only ours", "shared"])
def mine(request, out):
    """The user's files in a folder that holds an earlier build."""
    deliver(out, OLD)
    write(out, request.param)
    return request.param


def test_nothing_shows_until_all_is_written(out):
    with workspace_for(out) as workspace:
        write(workspace.new, NEW)
        assert not out.exists()
        Delivery(workspace, "manifest.json").complete()
    assert contents(out) == NEW
    assert list(out.parent.iterdir()) == [out]


def test_a_failed_first_build_leaves_no_trace(tmp_path, out):
    with pytest.raises(KeyboardInterrupt), workspace_for(out) as workspace:
        write(workspace.new, NEW)
        raise KeyboardInterrupt
    assert not any(tmp_path.iterdir())


def test_a_rebuild_removes_its_stale_files_and_no_others(out, mine):
    assert deliver(out, NEW).stale == ["gone/2.svg"]
    assert contents(out) == NEW | mine
    assert list(out.parent.iterdir()) == [out]


def test_an_edited_file_is_not_overwritten(out, mine):
    write(out, {"book.pdf": "edited"})
    with pytest.raises(InputError, match=r"book\.pdf was changed after it was built"):
        deliver(out, NEW)
    assert contents(out) == OLD | mine | {"book.pdf": "edited"}


def test_an_edited_stale_file_becomes_the_users(out, mine):
    write(out, {"gone/2.svg": "edited"})
    assert deliver(out, NEW).edited == ["gone/2.svg"]
    deliver(out, NEW)
    assert contents(out) == NEW | mine | {"gone/2.svg": "edited"}


def test_a_deleted_file_is_written_again(out, mine):
    (out / "manifest.json").unlink()
    deliver(out, NEW)
    assert contents(out) == NEW | mine


@pytest.mark.parametrize("obstacle", ["book.pdf", "manifest.json", "art", "book.pdf/page.txt"])
def test_the_users_file_in_the_way_stops_the_build(out, obstacle):
    write(out, {obstacle: "mine"})
    with pytest.raises(InputError, match="never overwrites"):
        deliver(out, NEW)
    assert contents(out) == {obstacle: "mine"}


def test_the_users_empty_folder_stays(out):
    deliver(out, OLD)
    (out / "sent").mkdir()
    deliver(out, NEW)
    assert contents(out) == NEW | {"sent": None}


def test_a_folder_that_the_user_made_is_never_exchanged(out):
    out.mkdir(parents=True)
    before = out.stat()
    for files in (OLD, NEW):
        deliver(out, files)
        assert os.path.samestat(out.stat(), before)


def test_the_working_directory_can_be_the_output(out, mine, monkeypatch):
    monkeypatch.chdir(out)
    deliver(Path(), NEW)
    assert contents(Path()) == NEW | mine


def test_a_file_is_refused_as_the_folder(tmp_path):
    write(tmp_path, {"book.pdf": "mine"})
    with pytest.raises(InputError, match="is a file, not a folder"):
        deliver(tmp_path / "book.pdf", NEW)


def test_a_receipt_cannot_reach_outside_its_folder(out):
    deliver(out, OLD)
    write(out.parent, {"other.pdf": "old"})
    checksums = json.loads((out / CHECKSUMS_FILE).read_text())
    digest = checksums["digests"]["book.pdf"]
    checksums["digests"] |= {"../other.pdf": digest, str(out.parent / "other.pdf"): digest}
    (out / CHECKSUMS_FILE).write_text(json.dumps(checksums))
    deliver(out, NEW)
    assert (out.parent / "other.pdf").exists()


@pytest.mark.parametrize("text", ["", "[]", '{"digests": 3}', '{"other": 1}'])
def test_without_a_readable_receipt_nothing_is_ours(out, text):
    deliver(out, OLD)
    (out / CHECKSUMS_FILE).write_text(text)
    with pytest.raises(InputError, match="not from an earlier build"):
        deliver(out, NEW)
    assert contents(out) == OLD


def refuse_renames(monkeypatch, is_refused):
    rename = Path.rename

    def as_on_windows(source, destination):
        if is_refused(source) or destination.exists():
            raise PermissionError(errno.EACCES, "In use by another process", str(source))
        return rename(source, destination)

    monkeypatch.setattr(Path, "rename", as_on_windows)


@pytest.mark.parametrize("held", ["Mes énigmes", "new"])
def test_a_folder_that_windows_will_not_rename_gets_its_files(out, mine, monkeypatch, held):
    refuse_renames(monkeypatch, lambda source: source.name == held)
    deliver(out, NEW)
    assert contents(out) == NEW | mine


def test_a_file_open_in_a_windows_viewer_leaves_the_old_output(out, mine, monkeypatch):
    refuse_renames(monkeypatch, lambda source: source in (out, out / "book.pdf"))
    with pytest.raises(InputError, match="close any program"):
        deliver(out, NEW)
    assert contents(out) == OLD | mine


def test_a_file_that_a_scanner_holds_for_a_moment_is_waited_for(out, mine, monkeypatch):
    tries = Counter()
    refuse_renames(monkeypatch, lambda source: tries.update([source]) or tries[source] < 3)
    deliver(out, NEW)
    assert contents(out) == NEW | mine


def test_a_kill_at_any_rename_never_mixes_builds_and_is_undone(out, mine):
    renames = 0
    while subprocess.run([sys.executable, "-c", DYING, out, str(renames + 1)]).returncode == 9:
        renames += 1
        seen = {name: text for name, text in contents(out).items() if name in OLD | NEW}
        assert len(set(seen.values())) <= 1
        assert "manifest.json" not in seen or seen == OLD
        assert mine or seen in (OLD, {})
        with workspace_for(out):
            pass
        assert contents(out) == OLD | mine
    assert renames >= 3
    assert contents(out) == NEW | mine
    assert list(out.parent.iterdir()) == [out]
