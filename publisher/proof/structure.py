"""What a PDF says of itself: its pages, its fonts and its PDF/X declarations.

PDFium hides all this, and quietly mends a damaged file, so qpdf reads it.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pikepdf

from publisher.manifest.files import File
from publisher.manifest.limits import Limits
from publisher.proof.colours import Colours, colour_causes, colours_of
from publisher.proof.faults import Fault
from publisher.proof.print_settings import (
    file_setting_causes,
    page_setting_causes,
    part_setting_causes,
)

FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
PDFX_INFO = ("/Title", "/CreationDate", "/ModDate", "/Trapped", "/GTS_PDFXVersion")


class Structure(NamedTuple):
    faults: list[Fault]
    pages: int = 0  # None can be read from a file that is missing or damaged.
    fonts: int = 0
    most_ink: float = 0


def check_structure(task: tuple[Path, File]) -> Structure:
    folder, file = task
    try:
        # pikepdf fails on a path that the system's encoding cannot spell, so it gets the open file.
        with (
            (folder / file.path).open("rb") as stream,
            pikepdf.open(stream, attempt_recovery=False) as pdf,
        ):
            structure = _inspect(pdf, file)
            if pdf.is_encrypted:
                raise pikepdf.PasswordError
            if structure.pages and not pdf.get_warnings():
                return structure
    except pikepdf.PasswordError:
        return Structure([Fault(file.path, "the PDF is encrypted, and must not be")])
    except (pikepdf.PikepdfError, AttributeError, LookupError, TypeError, ValueError):
        pass  # All but the first come of a part that is missing or of the wrong type.
    return Structure([Fault(file.path, "the PDF is damaged, and cannot be read")])


def _inspect(pdf: pikepdf.Pdf, file: File) -> Structure:
    path, limits = file.path, file.limits or Limits(black_only=False)
    placed = {each.page for each in file.placed}
    faults = [Fault(path, cause) for cause in _pdfx_causes(pdf)] if limits.pdfx else []
    faults += [Fault(path, cause) for cause in file_setting_causes(pdf)]
    fonts: set[str] = set()
    seen: set[tuple[int, int]] = set()
    most_ink = 0.0
    for number, page in enumerate(pdf.pages, 1):
        causes = list(_pdfx_page_causes(page)) if limits.pdfx else []
        causes += page_setting_causes(page.obj, limits)
        colours = Colours()
        for part in _parts(page.obj, seen):
            colours.update(colours_of(part))
            causes += part_setting_causes(part, may_overprint=number in placed)
            causes += _font_causes(part, fonts, seen)
            causes += _transparency_causes(part) if limits.pdfx else []
        causes += colour_causes(colours, limits)
        most_ink = max(most_ink, colours.most_ink)
        faults += [Fault(path, cause, number) for cause in causes]
    return Structure(faults, len(pdf.pages), len(fonts), most_ink)


def _parts(part: Any, seen: set[tuple[int, int]]) -> Iterator[Any]:
    """A page, and the forms and images within it that no earlier page has."""
    yield part
    for inner in _new_resources(part, "/XObject", seen):
        yield from _parts(inner, seen)


def _new_resources(part: Any, kind: str, seen: set[tuple[int, int]]) -> Iterator[Any]:
    group = part.get("/Resources", {}).get(kind)
    if group is not None and _is_new(group, seen):
        yield from (resource for _, resource in group.items() if _is_new(resource, seen))


def _is_new(item: Any, seen: set[tuple[int, int]]) -> bool:
    is_new = not item.is_indirect or item.objgen not in seen
    seen.add(item.objgen)
    return is_new


def _font_causes(part: Any, names: set[str], seen: set[tuple[int, int]]) -> Iterator[str]:
    """Printers refuse a font that is listed and not embedded even if nothing is set in it."""
    for font in _new_resources(part, "/Font", seen):
        name = str(font.get("/BaseFont", "/without a name"))[1:].split("+")[-1]
        names.add(name)
        descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
        programs = [descriptor[key].read_bytes() for key in FONT_FILES if key in descriptor]
        if "/CharProcs" not in font and not any(programs):
            yield f"the font {name} is not embedded, and every font must be"


def _pdfx_causes(pdf: pikepdf.Pdf) -> Iterator[str]:
    info: Any = pdf.trailer.get("/Info", {})
    if pdf.pdf_version != "1.3":
        yield f"the file is PDF {pdf.pdf_version}, and PDF/X-1a:2001 must be 1.3"
    if missing := [key[1:] for key in PDFX_INFO if key not in info]:
        yield f"the file's properties lack {', '.join(missing)}, which PDF/X needs"
    intents: Any = pdf.Root.get("/OutputIntents", [])
    if not any(i.get("/S") == "/GTS_PDFX" and "/OutputConditionIdentifier" in i for i in intents):
        yield "the file names no printing condition (OutputIntent), which PDF/X needs"
    outlines: Any = pdf.Root.get("/Outlines", {})
    if "/First" in outlines:
        yield "the file has bookmarks, which a file for a printer must not"


def _pdfx_page_causes(page: pikepdf.Page) -> Iterator[str]:
    if "/TrimBox" not in page.obj:
        yield "the page has no TrimBox, which PDF/X needs"
    if len(page.obj.get("/Annots", [])):
        yield "the page has links or annotations, which a file for a printer must not"


def _transparency_causes(part: Any) -> Iterator[str]:
    states = [state for _, state in part.get("/Resources", {}).get("/ExtGState", {}).items()]
    if any(
        min(float(item.get(alpha, 1)) for alpha in ("/CA", "/ca")) < 1
        or item.get("/SMask", "/None") != "/None"
        or item.get("/BM", "/Normal") not in ("/Normal", "/Compatible")
        for item in (part, *states)
    ):
        yield "the page has transparency, which PDF/X-1a forbids"
