"""What a printer asks of a PDF, as the proof holds a file to it."""

from dataclasses import dataclass

# Left, bottom, width and height, in points from the lower left of the MediaBox.
Area = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class LeastMargins:
    """The least white around the ink, from the trimmed edge. Page 1 has its inside on the left."""

    inside: float
    outside: float
    top: float
    bottom: float


@dataclass(frozen=True, slots=True)
class Wrap:
    """A cover: back, spine and front. Its `size` is that of one face."""

    spine: float
    pages: int  # Of the interior that the spine was measured for.
    text_inset: float
    spine_text_inset: float | None = None  # None where the spine is too thin for text.
    barcode: Area | None = None
    isbn: str | None = None  # Without one the barcode's area must stay empty.


@dataclass(frozen=True, slots=True)
class Limits:
    """What a printer asks of a PDF. Lengths are in points, and 1 is a solid ink."""

    printer: str = "desktop"
    size: tuple[float, float] | None = None  # Trimmed.
    bleed: float = 0
    margins: LeastMargins | None = None
    least_line: float = 0
    least_type: float = 0
    lightest_grey: float = 0
    darkest_grey: float = 1  # Short of solid black.
    black_only: bool = True
    spot: str | None = None  # The one ink besides black.
    ink_limit: float = 4
    least_dpi: float = 0
    pdfx: bool = False
    least_pages: int = 1
    most_pages: int | None = None
    even_pages: bool = False
    last_page_blank: bool = False
    most_blank_pages: int | None = None  # In a row, before the last printed page.
    most_blank_pages_at_end: int | None = None
    first_page: int = 1  # The number that the file's first page has in its book.
    wrap: Wrap | None = None

    @property
    def sheet_size(self) -> tuple[float, float] | None:
        """The size of the PDF's pages."""
        if self.size is None:
            return None
        width, height = self.size
        if self.wrap:
            width = 2 * width + self.wrap.spine
        return width + 2 * self.bleed, height + 2 * self.bleed
