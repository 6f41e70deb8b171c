"""Real processes that are killed, starved of disk, shut out, or run side by side."""

import os
import shutil
import signal
import time
from datetime import date
from pathlib import Path

import pytest

from publisher.archive.model import Publication
from publisher.archive.slots import Dated
from publisher.archive.store import open_archive
from publisher.pipeline.build import build

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and permissions")

EASY = {"level": "easy", "size": "5x5"}
BATCH = "--from", "2091-01-01", "--to", "2091-01-03", "--out", "out"
SKIP = ["2091-01-02"]
# Both act on what the process asks of the system, at the first request that matches.
DIE_AT_DELIVERY = """
import os, sys
moving = []
def watch(event, arguments):
    last = "new" if {files_arrive} else "out"
    if event == "os.rename" and os.path.basename(arguments[0]) == last:
        moving.append(True)
    if moving and event == ("open" if {files_arrive} else "os.rename"):
        os.kill(os.getpid(), 9)
sys.addaudithook(watch)
"""
FILL_DISK_AT = """
import resource, sys
def watch(event, arguments):
    if event == "{}" and str(arguments[0]).endswith("{}"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))
sys.addaudithook(watch)
"""


def save_column(press, **config):
    days = {day: dict(EASY) for day in ("mon", "tue", "wed")}
    return press.save("daily", kind="column", width="90mm", days=days, **config)


@pytest.fixture
def column(press):
    """A column that has been built, and whose config now withdraws a date."""
    out = press.folder / "out"
    build(save_column(press), first=date(2091, 1, 1), last=date(2091, 1, 3), out=out)
    return save_column(press, skip=SKIP)


@pytest.mark.parametrize("files_arrive", [False, True])
def test_after_a_kill_the_archive_agrees_with_the_folder(press, column, publish, files_arrive):
    prelude = DIE_AT_DELIVERY.format(files_arrive=files_arrive)
    assert press.run("build", column, *BATCH, prelude=prelude).returncode == -signal.SIGKILL
    assert ("2091-01-02" not in press.records("out")) is files_arrive
    with open_archive(press.archive) as archive:
        held = archive.ledger(Publication("daily", "column")).placement(Dated(date(2091, 1, 2)))
        assert held.is_live is not files_arrive
    assert publish("check", "out").returncode == 0
    assert publish("build", column, *BATCH).returncode == 0
    assert not list(Path().glob(".*")) and "2091-01-02" in press.records(press.kept()[0])


@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT"])
def test_an_interrupted_build_resumes(press, stop):
    config = press.save(
        "book", seed=1, sections=[{"level": "easy", "size": "15x15", "count": 1000}]
    )
    process = press.start(
        "build", config, prelude="import signal as s; s.signal(2, s.default_int_handler)"
    )
    while not (press.archive.exists() and press.archive.stat().st_size > 100_000):
        assert process.poll() is None
        time.sleep(0.02)
    time.sleep(0.1)
    process.send_signal(getattr(signal, stop))
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode != 0 and not (press.folder / "output" / "book" / "1").exists()

    section = {"level": "easy", "size": "15x15", "count": 3}
    resumed = press.book(section, seed=1)
    assert "Resumed with 3 puzzles" in press.notes
    assert list(Path("output", "book").iterdir()) == [press.result.folder]
    press.start_afresh()
    assert resumed == press.book(section, seed=1)


@pytest.mark.parametrize(
    ("step", "place"),
    [(("open", ".pdf"), "to out"), (("os.rename", "-version-1"), "the archive")],
)
def test_a_full_disk_changes_nothing(press, column, step, place):
    before = press.files()
    done = press.run("build", column, *BATCH, prelude=FILL_DISK_AT.format(*step))
    assert done.returncode == 2 and f"Cannot write {place}" in done.stderr
    press.slots()
    assert press.files() == before


@pytest.mark.parametrize("closed", ["out", "archive.sqlite"])
def test_a_read_only_place_changes_nothing(press, column, closed):
    prefix = ()
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root may write anywhere, and setpriv is not there to stop that")
        prefix = "setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"
    before = press.files()
    (press.folder / closed).chmod(0o555)
    done = press.run("build", column, *BATCH, prefix=prefix)
    (press.folder / closed).chmod(0o755)
    assert done.returncode == 2 and "writable" in done.stderr and closed in done.stderr
    assert press.files() == before


def test_a_damaged_archive_stops_a_build_and_is_left_as_it_is(press, column):
    press.archive.write_bytes(press.archive.read_bytes()[:-5000])
    before = press.files()
    done = press.run("build", column, *BATCH)
    assert done.returncode == 2 and "archive.sqlite is damaged" in done.stderr
    assert press.files() == before


def test_two_builds_at_once_take_turns_and_agree(press):
    config = press.save("book", sections=[EASY | {"count": 4}])
    # Holding the archive makes sure that both have started before either can finish.
    with open_archive(press.archive, "create"):
        builds = [press.start("build", config, "--out", out) for out in "ab"]
        assert all("Waiting" in process.stderr.readline() for process in builds)
    summaries = "".join(process.communicate(timeout=300)[1] for process in builds)
    assert "4 new, 0 kept" in summaries and "0 new, 4 kept" in summaries
    assert press.records("a") == press.records("b")
