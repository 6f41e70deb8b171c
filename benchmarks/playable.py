"""The size of a 200-puzzle playable edition, and how soon Chromium shows it."""

import shutil
import time
from pathlib import Path
from statistics import median

from benchmarks.commands import write_book
from benchmarks.running import print_head, print_row, publish

OPENINGS = {"The list": ("", ".miniature svg"), "Puzzle 200": ("#200", "[role=gridcell]")}


def measure(folder: Path) -> None:
    from playwright.sync_api import sync_playwright

    publish(f"build {write_book(folder, 200, '9x11', formats=['html'])} --out play", folder)
    [file] = (folder / "play").glob("*.html")
    print_head("200 9x11 puzzles", "MB", "Seconds until visible")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for what, (fragment, awaited) in OPENINGS.items():
            seconds = []
            for _ in range(7):
                page = browser.new_page(viewport={"width": 360, "height": 640})
                started = time.perf_counter()
                page.goto(file.as_uri() + fragment)
                page.locator(awaited).first.wait_for()
                seconds.append(time.perf_counter() - started)
                page.close()
            print_row(what, f"{file.stat().st_size / 1e6:.2f}", f"{median(seconds):.2f}")
