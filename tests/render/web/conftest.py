import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from publisher.config.loading import config_from
from publisher.edition import Entry, Section
from publisher.pipeline.exports.playable import play_documents
from publisher.puzzle.generation import generate
from publisher.puzzle.model import Level, Rules
from publisher.puzzle.request import Request
from tests import documents

REQUESTS = {
    "1": Request(4, 4, Level.EASY),
    "2": Request(6, 6, Level.MASTER),
    "3": Request(6, 6, Level.HARD, Rules.ORTHOGONAL),
    "4": Request(7, 7, Level.MEDIUM, holes=frozenset({0, 6, 24})),
    "5": Request(30, 30, Level.EASY),
}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="package")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="package")
def puzzles():
    return {id: generate(request, [7])[0][0] for id, request in REQUESTS.items()}


@pytest.fixture(scope="package")
def publish(tmp_path_factory):
    """Writes a book of the given puzzles, by id, and gives its address."""

    def write(puzzles, section="Warm-up", change=dict, **options):
        folder = tmp_path_factory.mktemp("play")
        sections = [{"level": "easy", "size": "6x6", "count": 1}]
        config = config_from(
            {"title": "Weekly", "formats": "html", "sections": sections, **options}, folder=folder
        )
        entries = tuple(Entry(id, puzzle) for id, puzzle in puzzles.items())
        playable = documents.playable(config, entries)
        playable = {id: change(data) for id, data in playable.items()}
        bylines = [line for line in (config.subtitle, config.author) if line]
        pages = play_documents(config, {"1": [Section(section, entries)]}, playable, bylines)
        inventory = documents.write(pages, folder)
        return (folder / inventory.files[0].path).as_uri()

    return write


@pytest.fixture(scope="package")
def book(publish, puzzles):
    return publish(puzzles)


@pytest.fixture(scope="package")
def tabs(browser):
    """Starting a tab takes longer than most tests do, so they share these."""
    return {"desktop": browser.new_context().new_page(), "phone": browser.new_page(**PHONE)}


class Tab:
    """A reader's view of the page: roles, names and keys."""

    def __init__(self, page, puzzles, book):
        self.page, self.puzzles, self.book = page, puzzles, book
        self.status = page.get_by_role("status")
        self.timer = page.get_by_role("timer")
        self.press = page.keyboard.press

    def open(self, id, book=None):
        self.page.goto(f"{book or self.book}#{id}")
        expect(self.page.get_by_role("grid")).to_be_visible()
        self.puzzle = puzzle = self.puzzles.get(id)
        if puzzle:
            self.cells = [cell for cell, block in enumerate(puzzle.blocks) if block >= 0]
            self.empty = [cell for cell in self.cells if not puzzle.givens[cell]]
        return puzzle

    def cell(self, cell):
        return self.page.locator("[role=gridcell]").nth(self.cells.index(cell))

    def button(self, name):
        return self.page.get_by_role("button", name=str(name), exact=True)

    def enter(self, cell, keys):
        self.cell(cell).focus()
        self.page.keyboard.type(str(keys))

    def wrong_digit(self, cell):
        return 2 if self.puzzle.solution[cell] == 1 else 1

    def digits(self):
        labels = self.page.locator("[role=gridcell]").evaluate_all(
            "cells => cells.map(cell => cell.ariaLabel)"
        )
        found = (re.search(r": (\d?)", label)[1] for label in labels)
        return {cell: int(digit) for cell, digit in zip(self.cells, found, strict=True) if digit}

    def hint(self):
        self.press("h")
        return self.status.inner_text()


def watched(page, puzzles, book):
    """A tab that fails its test on a script error or a request for anything but the page."""
    faults = []

    def on_request(request):
        if not (request.is_navigation_request() or request.url.startswith("data:")):
            faults.append(request.url)

    def on_error(error):
        faults.append(error)

    page.on("pageerror", on_error)
    page.on("request", on_request)
    yield Tab(page, puzzles, book)
    page.remove_listener("pageerror", on_error)
    page.remove_listener("request", on_request)
    # The list has no clock running, which would save again as the page is left.
    page.goto(f"{book}#")
    expect(page.get_by_role("heading", name="Warm-up")).to_be_visible()
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    assert faults == []


@pytest.fixture
def desktop(tabs, puzzles, book):
    yield from watched(tabs["desktop"], puzzles, book)


@pytest.fixture
def phone(tabs, puzzles, book):
    yield from watched(tabs["phone"], puzzles, book)


@pytest.fixture
def new_tab(browser, puzzles, book):
    """One that a test may alter for good."""
    with browser.new_context() as context:
        yield Tab(context.new_page(), puzzles, book)
