"""PDF/X-1a:2001 structure. Every use of ReportLab's private parts is in this module."""

import zlib
from collections.abc import Sequence
from string import ascii_letters, digits
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDate,
    PDFDictionary,
    PDFInfo,
    PDFName,
    PDFStreamFilterZCompress,
    PDFString,
)
from reportlab.pdfgen.canvas import Canvas

PLAIN = ascii_letters + digits


class Intent(NamedTuple):
    """A printing condition from the ICC's registry."""

    identifier: str
    description: str


SWOP = Intent("CGATS TR 001", "SWOP")
NEWSPRINT = Intent("IFRA26", "Coldset offset on newsprint")
INTENTS = {intent.identifier: intent for intent in (SWOP, NEWSPRINT)}


class _Info(PDFInfo):
    """The document's properties, without ReportLab's placeholders for the unset ones."""

    def __init__(self, entries: dict[str, str]) -> None:
        super().__init__()
        self.title = entries["Title"]
        self.entries = entries

    def format(self, document: Any) -> bytes:
        date = PDFDate(ts=document._timeStamp)
        entries: dict[str, Any] = {key: PDFString(text) for key, text in self.entries.items()}
        entries |= {"CreationDate": date, "ModDate": date, "Trapped": PDFName("False")}
        return bytes(PDFDictionary(entries).format(document))


class _QuickFlate(PDFStreamFilterZCompress):
    """At the usual level, compressing a thick book takes a sixth of the time spent on it."""

    def encode(self, text: str | bytes) -> bytes:
        return zlib.compress(text.encode() if isinstance(text, str) else text, level=2)


def compress_quickly(canvas: Canvas) -> None:
    """For a canvas whose own compression is off."""
    document_of(canvas).defaultStreamFilters = [_QuickFlate()]


def define_spot(canvas: Canvas, key: str, name: str, inks: Sequence[float]) -> None:
    """Give the page a Separation colour space under `key`."""
    tint = {
        "FunctionType": 2,
        "N": 1,
        "Domain": PDFArray([0, 1]),
        "C0": PDFArray([0] * 4),
        "C1": PDFArray(list(inks)),
    }
    escaped = "".join(chr(byte) if chr(byte) in PLAIN else f"#{byte:02X}" for byte in name.encode())
    space = PDFArray(
        [PDFName("Separation"), f"/{escaped}", PDFName("DeviceCMYK"), PDFDictionary(tint)]
    )
    document = document_of(canvas)
    if key not in document.idToObject:
        document.Reference(space, key)
    canvas._colorsUsed[key] = key  # type: ignore[attr-defined]


def document_of(canvas: Canvas) -> Any:
    """The object under which ReportLab keeps each font's subsets."""
    return canvas._doc  # type: ignore[attr-defined]


def describe(canvas: Canvas, title: str, author: str, intent: Intent | None) -> None:
    """Set the document's properties and, given an intent, declare it PDF/X."""
    document = document_of(canvas)
    entries = {"Title": title} | ({"Author": author} if author else {})
    if intent:
        entries |= {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
        catalog = document.Catalog
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
        catalog.OutputIntents = PDFArray([_output_intent(intent)])
        document.ensureMinPdfVersion = lambda *features: None
    document.info = _Info(entries)


def _output_intent(intent: Intent) -> PDFDictionary:
    return PDFDictionary(
        {
            "Type": PDFName("OutputIntent"),
            "S": PDFName("GTS_PDFX"),
            "OutputConditionIdentifier": PDFString(intent.identifier),
            "OutputCondition": PDFString(intent.description),
            "Info": PDFString(intent.description),
            "RegistryName": PDFString("http://www.color.org"),
        }
    )
