"""The archive and the finished builds must agree, and a restoration makes them."""

import json
import shutil
from pathlib import Path

import pytest

from publisher.errors import InputError, ProofError

EASY = {"level": "easy", "size": "5x5"}
MEDIUM = {"level": "medium", "size": "6x6", "count": 3}


def refusal(press, attempt):
    """The message of a build that stops, and changes nothing but its config."""

    def files():
        return {path: data for path, data in press.files().items() if path.suffix != ".yaml"}

    before = files()
    with pytest.raises(InputError) as error:
        attempt()
    assert files() == before
    return str(error.value)


def follow(message, publish):
    command = message.partition("builds: publish ")[2].splitlines()[0]
    done = publish(*command.split())
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("seed", [{}, {"seed": 1}], ids=["no seed", "seed"])
@pytest.mark.parametrize("emptied", [False, True])
def test_a_book_comes_back_with_every_edition_and_replacement(press, publish, seed, emptied):
    press.supply("readers.jsonl", 4)
    sections = MEDIUM, 3, {"from": "readers.jsonl", "count": 2}, 2
    press.book(*sections, **seed)
    press.replace(2)
    first, second = (press.book(*sections, edition=each, **seed) for each in (1, 2))
    press.archive.unlink()
    if emptied:
        press.slots("create")
    follow(refusal(press, lambda: press.book(*sections, edition=3, **seed)), publish)
    assert [press.book(*sections, edition=each, **seed) for each in (1, 2)] == [first, second]
    assert press.counts == (0, 10) and not press.notes
    press.replace(1, edition="2")
    assert press.book(*sections, edition=2, **seed)[1:] == second[1:]


@pytest.mark.parametrize("out", [None, "week-{}", "sent"])
def test_an_old_backup_cannot_give_sent_dates_other_puzzles(press, publish, out):
    def week(number):
        options = {"out": Path(out.format(number))} if out else {}
        return press.column(7 * number - 6, 7 * number, "mon sat", options=options)

    week(1)
    backup = press.archive.read_bytes()
    sent = week(2) | week(3)
    press.archive.write_bytes(backup)
    follow(refusal(press, lambda: week(4)), publish)
    assert week(4)[22].previous == sent[20].entry and "gap" not in press.notes
    assert week(2) | week(3) == sent and press.counts == (0, 2)
    assert "again" not in press.notes


def test_a_colleagues_copy_of_the_config_is_stopped(press):
    press.column(1, 2)
    copy = Path(shutil.copytree(press.folder, press.folder.with_name("copy")))
    (copy / "archive.sqlite").unlink()
    for out in (None, Path("output", "daily", "next")):
        assert "--restore" in refusal(
            press, lambda out=out: press.build(copy / "daily.yaml", out=out)
        )


def test_replacements_and_withdrawals_come_back_whatever_the_order(press):
    press.column(1, 5)
    press.replace("2091-01-02", "daily")
    press.column(2, 3)
    press.column(4, 5, skip=[4])
    final = press.column(1, 6, skip=[4], options={"out": Path("elsewhere", "all")})
    shutil.rmtree("elsewhere")
    folders = sorted(Path("output", "daily").iterdir())
    for calls in ([folders[::-1]], [[each] for each in folders[::-1]]):
        press.archive.unlink()
        for call in calls:
            press.restore(*call, name="daily")
        again = press.column(1, 5, skip=[4], options={"out": Path("elsewhere", "all")})
        assert again == {day: final[day] for day in (1, 2, 3, 5)} and "again" not in press.notes
        shutil.rmtree("elsewhere")


def test_a_withdrawal_that_the_archive_has_lost_is_noticed(press):
    press.column(1, 3)
    backup = press.archive.read_bytes()
    press.column(3, 3, skip=[2])
    press.archive.write_bytes(backup)
    assert "2091-01-03_2091-01-03" in refusal(press, lambda: press.column(4, 4))


def test_restoring_what_is_known_undoes_no_replacement(press):
    press.column(1, 2)
    press.replace("2091-01-02", "daily")
    before = press.slots()
    assert "already knows" in press.restore("output/daily", name="daily")
    assert press.slots() == before


def test_a_config_that_has_changed_is_told_so(press):
    before = press.book(2, MEDIUM)
    press.archive.unlink()
    press.save("book", sections=[EASY | {"count": 2}])
    assert "no longer asks for 3 of them (3, 4 and 5)" in press.restore("output/book/1")
    press.save("book", sections=[EASY | {"count": 2}, MEDIUM])
    press.restore("output/book/1")
    assert press.book(2, MEDIUM) == before


def test_only_this_publications_sound_builds_are_restored(press):
    press.book(1, name="other")
    press.book(1)
    press.archive.unlink()
    assert "the book 'other'" in refusal(press, lambda: press.restore("output/other/1"))
    assert "no such folder" in refusal(press, lambda: press.restore("nowhere"))
    path = Path("output/book/1/manifest.json")
    manifest = json.loads(path.read_text())
    manifest["puzzles"][0]["givens"] = [[0] * 5] * 5
    path.write_text(json.dumps(manifest))
    with pytest.raises(ProofError, match="was changed"):
        press.restore(path.parent)
    assert not press.archive.exists()


def test_a_second_archive_may_build_into_a_folder_of_its_own(press):
    for each in "ab":
        press.book(1, options={"archive": Path(f"{each}.sqlite"), "out": Path(each)})
        assert press.counts == (1, 0)
    other = {"archive": Path("a.sqlite"), "out": Path("b")}
    assert "--restore b" in refusal(press, lambda: press.book(1, options=other))


def last_weeks_backup(press, **options):
    """Two batches, and an archive that knows only the first. Returns the second's folder."""
    press.column(1, 7)
    backup = press.archive.read_bytes()
    press.column(8, 14, options=options)
    press.archive.write_bytes(backup)
    return press.result.folder


@pytest.mark.parametrize("left", [None, 0, 900])
def test_a_batch_without_a_sound_manifest_still_counts_as_issued(press, left):
    manifest = last_weeks_backup(press) / "manifest.json"
    manifest.unlink() if left is None else manifest.write_bytes(manifest.read_bytes()[:left])
    for first in (8, 15):
        assert "missing or damaged" in refusal(press, lambda first=first: press.column(first, 21))
    shutil.rmtree(manifest.parent)
    assert 15 in press.column(15, 21)


def test_a_lost_manifest_stops_nothing_while_the_archive_is_whole(press):
    puzzles = press.book(3)
    Path("output/book/1/manifest.json").unlink()
    assert press.book(3) == puzzles
    Path("output/book/1/manifest.json").unlink()
    press.archive.unlink()
    assert "missing or damaged" in refusal(press, lambda: press.book(3))


@pytest.mark.parametrize("out", ["week2", "sent/week2"])
def test_a_batch_near_the_config_is_found_when_out_is_forgotten(press, out):
    last_weeks_backup(press, out=Path(out))
    assert f"--restore {press.folder / out}" in refusal(press, lambda: press.column(8, 14))


def test_replace_does_not_trust_an_outdated_archive(press):
    last_weeks_backup(press)
    assert "--restore" in refusal(press, lambda: press.replace("2091-01-06", name="daily"))


def test_a_restoration_leaves_a_replacement_that_is_not_built_yet(press, tmp_path):
    away = last_weeks_backup(press, out=tmp_path / "away")
    rejected = press.issues[8].previous.puzzle
    press.replace("2091-01-06", name="daily")
    assert "2091-01-06, which stands" in press.restore(away, name="daily")
    assert not press.column(6, 8)[6].entry.puzzle.looks_like(rejected)


def test_a_copied_project_with_a_new_title_does_not_replace_the_originals_files(press):
    config = "title: {}\nsections: [{{level: easy, size: 5x5, count: 3}}]"
    Path("one").mkdir()
    Path("one/book.yaml").write_text(config.format("One"))
    press.build(Path("one/book.yaml"))
    shutil.copytree("one", "two")
    Path("two/book.yaml").write_text(config.format("Two"))
    assert "give it a 'name:'" in refusal(press, lambda: press.build(Path("two/book.yaml")))
    press.build(Path("two/book.yaml"), out=Path("elsewhere"))
    assert "The title was 'One'" in press.notes


def test_no_build_goes_among_the_superseded(press):
    out = {"out": Path("superseded-do-not-send/book/x")}
    assert "kept" in refusal(press, lambda: press.book(2, options=out))
