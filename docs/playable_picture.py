"""Redraws the picture in playable.md. It needs `chromium` on PATH."""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from publisher.pipeline.build import build

CONFIG = """
title: Suguru Weekly
seed: 2027
formats: [html]
sections:
  - {title: Warm-up, level: easy, size: 6x6, count: 6}
  - {title: Step up, level: medium, size: 7x7, count: 2}
  - {title: For the weekend, level: medium, shape: heart, count: 1}
"""
WIDTH, HEIGHT, SCALE, GAP = 360, 640, 1.5, 24
MOST_PRESSES = 200


def hint_until(page: Page, text: str) -> None:
    for _ in range(MOST_PRESSES):
        page.keyboard.press("h")
        if text in page.get_by_role("status").inner_text():
            return
    raise LookupError(f"No hint said {text!r}")


def screens(page: Page, address: str) -> list[bytes]:
    page.goto(f"{address}#1")
    hint_until(page, "Solved")
    page.goto(f"{address}#7")
    hint_until(page, "has room for")
    hint = page.screenshot()
    page.goto(f"{address}#")
    page.locator(":focus").blur()
    page.evaluate("scrollTo(0, 0)")
    page.locator(".miniature svg").first.wait_for()
    contents = page.screenshot()
    page.emulate_media(color_scheme="dark")
    page.goto(f"{address}#9")
    page.keyboard.type("h" * 15)
    page.keyboard.press("PageDown")
    page.keyboard.type("p12")
    return [contents, hint, page.screenshot()]


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        config = Path(folder) / "weekly.yaml"
        config.write_text(CONFIG, encoding="utf-8")
        built = build(config, out=Path(folder) / "out").folder
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(
            viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SCALE, has_touch=True
        )
        shots = [
            Image.open(BytesIO(png)) for png in screens(page, (built / "weekly.html").as_uri())
        ]
    pitch = shots[0].width + GAP
    picture = Image.new("RGB", (pitch * len(shots) + GAP, shots[0].height + 2 * GAP), "#cfc9bc")
    for place, shot in enumerate(shots):
        picture.paste(shot, (GAP + place * pitch, GAP))
    target = Path(__file__).parent / "images" / "playable.png"
    target.parent.mkdir(exist_ok=True)
    picture.save(target, optimize=True)


if __name__ == "__main__":
    main()
