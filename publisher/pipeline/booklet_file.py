"""Writes the copy of a book that is printed on both sides, folded and stapled."""

from pathlib import Path

from publisher.config.book import BookConfig
from publisher.config.values import MM
from publisher.manifest.files import Extra, Made
from publisher.pipeline.wording import counted

MOST_SHEETS_THAT_FOLD = 16


def write_booklet(config: BookConfig, made: Made, folder: Path) -> Made:
    """`made` is the book's."""
    if not config.booklet:
        return Made()
    from publisher.render.imposition import impose

    interior = next(file.path for file in made.files if file.kind == "interior")
    path, (width, height) = f"{config.name}-booklet.pdf", config.page.size
    sheets = impose(folder / interior, folder / path)
    edge = "short" if 2 * width > height else "long"
    facts = [
        f"Booklet: {counted(sheets, 'sheet')} of {2 * width / MM:.0f} x {height / MM:.0f} mm. "
        f"Print on both sides, flipped on the {edge} edge, then fold and staple."
    ]
    if sheets > MOST_SHEETS_THAT_FOLD:
        facts.append(f"More than {MOST_SHEETS_THAT_FOLD} sheets are hard to fold and staple.")
    return Made(facts=tuple(facts), extras=(Extra(path, "booklet"),))
