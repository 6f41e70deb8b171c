"""Redraws the digits that the proof compares ink with:  python -m docs.digit_references FOLDER...

The folders must hold the fonts named below, from Debian's packages fonts-comic-neue, -dejavu-core,
-ebgaramond, -goudybookletter, -lato, -liberation, -oldstandard, -play, -urw-base35 and -vollkorn.
"""

import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from publisher.proof.digit_shapes import REFERENCES, tile_of

# Upright and slanted, light and heavy, with lining and with old-style figures.
FONTS = """
    C059-Bold ComicNeue-Regular ComicNeue-BoldItalic DejaVuSans DejaVuSans-Bold DejaVuSerif
    EBGaramond12-Regular EBGaramond12-Italic GoudyBookletter1911 Lato-Light Lato-BlackItalic
    LiberationSans-Regular LiberationSans-Italic LiberationSerif-Regular LiberationSerif-BoldItalic
    NimbusMonoPS-Regular NimbusSans-BoldItalic
    OldStandard-Italic Play-Regular URWGothic-Book URWGothic-DemiOblique
    Vollkorn-Regular Vollkorn-Black Vollkorn-BoldItalic Z003-MediumItalic
"""


def drawn(font: Path, character: str) -> np.ndarray:
    picture = Image.new("L", (160, 160), 255)
    ImageDraw.Draw(picture).text((80, 80), character, 0, ImageFont.truetype(font, 80), "mm")
    return np.asarray(picture)


def main() -> None:
    found = {path.stem: path for folder in sys.argv[1:] for path in Path(folder).rglob("*.[ot]tf")}
    rows = [
        [tile_of(drawn(found[name], digit)) for digit in "0123456789"] for name in FONTS.split()
    ]
    Image.fromarray(np.block(rows)).save(REFERENCES, optimize=True)


if __name__ == "__main__":
    main()
