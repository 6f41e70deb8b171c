"""The manual is run as a reader would run it: each page in an empty folder, top to bottom."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def run(line, publish):
    words, target = shlex.split(line, comments=True), None
    if ">" in words:
        *words, _, target = words
    assert words[0] == "publish"
    result = publish(*words[1:])
    assert not result.returncode, f"{line}\n{result.stderr}"
    if target:
        Path(target).write_text(result.stdout, "utf-8")


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if re.search("```(sh|python)", page.read_text("utf-8"))],
    ids=lambda page: page.stem,
)
def test_the_commands_on_a_page_work(page, tmp_path, monkeypatch, publish):
    monkeypatch.chdir(tmp_path)
    for language, name, text in BLOCK.findall(page.read_text("utf-8")):
        if name:
            Path(name).write_text(text, "utf-8")
        elif language == "python":
            exec(text, {"__name__": "__main__"})
        elif language == "sh":
            for line in text.splitlines():
                run(line, publish)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_links_on_a_page_lead_somewhere(page):
    text = re.sub("`[^`\n]+`", "", page.read_text("utf-8"))
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', text)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
