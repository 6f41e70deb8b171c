"""A PDF's pages, two to a side, in the order in which folded sheets nest into a booklet."""

from pathlib import Path

import pikepdf

PAGES_A_SHEET = 4


def sides_of(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from the outermost sheet's outside inward.

    Pages count from 1, and those past `pages` are blank.
    """
    last = pages + -pages % PAGES_A_SHEET
    pairs = ((low, last + 1 - low) for low in range(1, last // 2 + 1))
    return [(high, low) if low % 2 else (low, high) for low, high in pairs]


def impose(source: Path, target: Path) -> None:
    """Pages keep their size, so a sheet is twice as wide."""
    with pikepdf.open(source) as book, pikepdf.new() as booklet:
        pages = list(book.pages)
        size = pikepdf.Rectangle(pages[0].mediabox)
        for numbers in sides_of(len(pages)):
            side = booklet.add_blank_page(page_size=(2 * size.width, size.height))
            placed = []
            for left, number in zip((0, size.width), numbers, strict=True):
                if number <= len(pages):
                    form = booklet.copy_foreign(pages[number - 1].as_form_xobject())
                    name = side.add_resource(
                        form, pikepdf.Name.XObject, pikepdf.Name(f"/P{number}")
                    )
                    placed.append(f"q 1 0 0 1 {left:.4f} 0 cm {name} Do Q")
            side.obj.Contents = booklet.make_stream("\n".join(placed).encode())
        booklet.trailer.Info = booklet.copy_foreign(book.docinfo)
        # Some print dialogs take this as their default.
        flip = "/DuplexFlipShortEdge" if 2 * size.width > size.height else "/DuplexFlipLongEdge"
        booklet.Root.ViewerPreferences = pikepdf.Dictionary(Duplex=pikepdf.Name(flip))
        booklet.save(target, deterministic_id=True, min_version="1.7")
