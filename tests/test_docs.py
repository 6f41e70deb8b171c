"""The manual is run as a reader would run it: each page in an empty folder, top to bottom."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from publisher.cli import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def run(line, monkeypatch, capsys):
    words, target = shlex.split(line, comments=True), None
    if ">" in words:
        *words, _, target = words
    assert words[0] == "publish"
    monkeypatch.setattr(sys, "argv", words)
    with pytest.raises(SystemExit) as stop:
        app.run()
    out, err = capsys.readouterr()
    assert not stop.value.code, f"{line}\n{err}"
    if target:
        Path(target).write_text(out, "utf-8")


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if re.search("```(sh|python)", page.read_text("utf-8"))],
    ids=lambda page: page.stem,
)
def test_the_commands_on_a_page_work(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for language, name, text in BLOCK.findall(page.read_text("utf-8")):
        if name:
            Path(name).write_text(text, "utf-8")
        elif language == "python":
            exec(text, {"__name__": "__main__"})
        elif language == "sh":
            for line in text.splitlines():
                run(line, monkeypatch, capsys)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_links_on_a_page_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
