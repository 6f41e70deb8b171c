"""Builds the example configs, and redraws the pictures in examples.md and the README."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

from publisher.pipeline.build import build

DOCS = Path(__file__).parent
# For each picture: its config, the pages in facing pairs, and their height in pixels.
PICTURES = {
    "weekly-page": ("weekly", [5], 900),
    "weekly": ("weekly", [1, None, 2, 3, 12, 13], 460),
    "paperback": ("paperback", [1, None, 6, 7, 60, 61], 480),
    "branded": ("branded", [1, None, 4, 5, 26, 27], 480),
    "magazine": ("magazine", [1, None, 4, 5, 8, 9], 400),
    "worksheets": ("worksheets", [1, None, 3, None, 5, None, 6, None], 400),
    "large-print": ("large-print", [1, None, 4, 5, 34, 35], 420),
    "tectonic-nl": ("tectonic-nl", [1, None, 2, 3, 12, 13], 460),
    "orthogonal": ("orthogonal", [1, None, 4, 5, 34, 35], 460),
    "kids": ("kids", [1, None, 8, 9, 20, 21], 420),
}
TABLE, EDGE, GAP = "#d6d6d6", "#969696", 16
COLOURS = 48


def page_image(pdf: Path, number: int, height: int) -> Image.Image:
    """Drawn large and reduced, since PDFium snaps thin lines to whole pixels."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number - 1]
        large = page.render(scale=4 * height / page.get_height()).to_pil().convert("RGB")
    return ImageOps.expand(large.reduce(4), 1, EDGE)


def spreads(pdf: Path, numbers: Sequence[int | None], height: int) -> Image.Image:
    """The pages on a grey table. None is the partner of a page that stands alone."""
    placed, x = [], 0
    for index, number in enumerate(numbers):
        x += GAP if index % 2 == 0 else 0
        if number:
            placed.append((page_image(pdf, number, height), x))
            x += placed[-1][0].width - 1
    picture = Image.new("RGB", (x + GAP, height + 2 * GAP), TABLE)
    for image, left in placed:
        picture.paste(image, (left, GAP - 1))
    return picture


def main() -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(DOCS.parent / "configs" / "branded", folder / "branded")
        for name in dict.fromkeys(config for config, _, _ in PICTURES.values()):
            config = folder / f"{name}.yaml"
            # With a seed, a picture changes only when the program does.
            text = (DOCS.parent / "configs" / config.name).read_text("utf-8")
            config.write_text(f"{text}seed: 1\n", "utf-8")
            build(config, out=folder / "out" / name, archive=folder / f"{name}.sqlite")
        for picture, (name, numbers, height) in PICTURES.items():
            image = spreads(folder / "out" / name / f"{name}.pdf", numbers, height)
            image.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(
                DOCS / "images" / f"{picture}.png", optimize=True
            )


if __name__ == "__main__":
    main()
