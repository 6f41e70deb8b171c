"""Writes dressed-up.yaml beside the paperback. A process of its own keeps the benchmark's small."""

import json
import sys
from pathlib import Path

import pikepdf
import yaml
from PIL import Image

FONTS = Path(__file__).parents[1] / "fonts"


def write_config(folder: Path) -> None:
    """The paperback in colour, with converted fonts, a picture, a QR code and a placed page."""
    Image.effect_mandelbrot((1500, 1000), (-2, -1, 1, 1), 60).convert("RGB").save(
        folder / "art.jpg"
    )
    with pikepdf.new() as advert:
        page = advert.add_blank_page(page_size=(432, 648))
        page.obj.Contents = advert.make_stream(b"0 g 100 100 200 200 re f")
        advert.save(folder / "advert.pdf")
    font = str(FONTS / "LeagueSpartan-ExtraBold.otf")
    config = yaml.safe_load((folder / "paperback.yaml").read_bytes()) | {
        "paper": "white",
        "ink": "premium-colour",
        "theme": "branded/house.yaml",
        "fonts": {"display": font},
        "level_marks": {"shape": "star", "of": 9},
        "blanks": ["time"],
        "text_pages": [
            {"file": "branded/foreword.md"},
            {"pdf": "advert.pdf", "place": "before 41"},
            {"markdown": "![](art.jpg)", "qr": "https://example.com/review", "place": "back"},
        ],
    }
    (folder / "dressed-up.yaml").write_text(json.dumps(config), "utf-8")


if __name__ == "__main__":
    write_config(Path(sys.argv[1]))
