"""The table of contents is read, and its chapters are looked for."""

import pytest

from publisher.config.theme import THEMES
from publisher.errors import ProofError
from publisher.layout.book import chapters
from publisher.layout.book.plan import first_pages
from publisher.pipeline.build import build
from tests.proof.tampering import Build, in_white, removed


def row_of(book, title):
    return next(row for row in book.manifest["files"][0]["contents"] if row["title"] == title)


def built(folder, options, section="{title: '2', level: easy, size: 5x5, count: 2}"):
    sections = f"sections: [{section}]"
    (folder / "book.yaml").write_text(f"title: T\nseed: 1\n{sections}\n{options}", encoding="utf-8")
    return build(folder / "book.yaml", out=folder / "out", jobs=1)


def test_page_numbers_worked_out_wrongly(tmp_path, monkeypatch):
    monkeypatch.setattr(chapters, "first_pages", lambda all: [n - 1 for n in first_pages(all)])
    with pytest.raises(ProofError) as failure:
        built(tmp_path, "parts: {contents: true}")
    assert list(failure.value.problems[:-1]) == [
        "book.pdf, page 1: the contents give page 1 for '2', which starts on page 2.",
        "book.pdf, page 1: the contents give page 2 for 'Answers', which starts on page 3.",
    ]


@pytest.mark.parametrize("change", [removed, in_white])
def test_a_row_without_its_number(book, change):
    row = row_of(book, "Answers")
    x, y, width, height = row["box"]
    book.rewrite_text(row["page"], (x + width - 30, y, 30, height), change)
    assert book.faults() == [
        f"book.pdf, page {row['page']}: the contents show no page for 'Answers', "
        f"which starts on page {row['starts']}."
    ]


def test_a_row_without_its_title(book):
    row = row_of(book, "Hints")
    x, y, _, height = row["box"]
    book.rewrite_text(row["page"], (x - 1, y, 30, height), removed)
    assert book.faults() == [
        f"book.pdf, page {row['page']}: the contents should list 'Hints', and do not."
    ]


def test_a_running_head_does_not_pass_for_a_chapters_heading(tmp_path):
    """Nor does a puzzle's level. Both say "Easy" on that page."""
    section = "{level: easy, size: 5x5, count: 3, per_page: 1}"
    options = "parts: {contents: true, section_openers: true}"
    book = Build(built(tmp_path, options, section).folder)
    row = row_of(book, "Easy")
    row["starts"] += 2
    book.save_manifest()
    assert (
        f"book.pdf, page {row['starts']}: the contents send readers here for 'Easy', "
        "which does not start here."
    ) in book.faults()


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("folios", ["true", "false"])
def test_long_contents_of_long_titles_pass(tmp_path, theme, folios):
    title = "Élan, jolly quizzing and the well-known Ångström – «fig» (jpg) no. "
    pages = ", ".join(f"{{title: '{title}{n // 2}', text: Words.}}" for n in range(9))
    options = f"theme: {theme}\npage: a5\nparts: {{contents: true, folios: {folios}}}\n"
    result = built(tmp_path, f"{options}text_pages: [{pages}]")
    assert result.facts[-1].startswith("Proof passed")


def test_a_heading_of_two_equal_lines_passes(tmp_path):
    section = '{title: "Jolly Åsa\\nJolly Åsa", level: easy, size: 5x5, count: 1}'
    result = built(tmp_path, "parts: {contents: true}", section)
    assert result.facts[-1].startswith("Proof passed")
