"""Settings in a PDF that change what prints, or its size, and that its rendered ink does not show.

A build sets none of them. Where the standard has many, only those known to be harmless pass.
"""

from collections.abc import Iterator
from typing import Any

import pikepdf

from publisher.manifest.limits import Limits
from publisher.proof.faults import ROUNDING

FILE_SETTINGS = {
    "/OCProperties": "layers, which can print otherwise than they show",
    "/AcroForm": "form fields",
    "/AA": "actions that run by themselves",
}
NAMED_PARTS = {"/JavaScript": "scripts", "/EmbeddedFiles": "other files attached"}
PRINT_PREFERENCES = (
    *("/PrintArea", "/PrintClip", "/PrintScaling", "/PrintPageRange"),
    *("/Duplex", "/NumCopies", "/PickTrayByPDFSize"),
)
PART_SETTINGS = {
    "/OC": "a layer, which can print otherwise than it shows",
    "/AA": "actions that run by themselves",
    "/OPI": "a picture that the printer is to replace",
    "/Alternates": "a picture that has another version for print",
    "/Ref": "content from another file",
    "/PS": "PostScript for the printer",
    "/SeparationInfo": "a plate of its own",
}
# What they do shows in the ink, or is checked as transparency.
HARMLESS_STATE = {
    *("/Type", "/LW", "/LC", "/LJ", "/ML", "/D", "/Font", "/RI", "/FL", "/SM", "/SA", "/OPM"),
    *("/CA", "/ca", "/BM", "/SMask", "/AIS", "/TK"),
}
OVERPRINT = ("/OP", "/op")


def file_setting_causes(pdf: pikepdf.Pdf) -> Iterator[str]:
    root: Any = pdf.Root
    found = [what for key, what in FILE_SETTINGS.items() if key in root]
    found += [what for key, what in NAMED_PARTS.items() if key in root.get("/Names", {})]
    opening = root.get("/OpenAction")
    if isinstance(opening, pikepdf.Dictionary) and opening.get("/S") != "/GoTo":
        found.append(FILE_SETTINGS["/AA"])
    preferences = root.get("/ViewerPreferences", {})
    found += [f"a print setting ({key[1:]})" for key in PRINT_PREFERENCES if key in preferences]
    for what in found:
        yield f"the file has {what}, and must not"


def page_setting_causes(page: Any, limits: Limits) -> Iterator[str]:
    keys = page.keys()
    if "/UserUnit" in keys and (unit := float(page["/UserUnit"])) != 1:
        yield f"the page has a UserUnit, which prints it at {unit:g} times its size"
    media = [float(side) for side in page["/MediaBox"]]
    trim = [side + limits.bleed * way for side, way in zip(media, (1, 1, -1, -1), strict=True)]
    for key, wanted in (
        ("/TrimBox", trim),
        ("/ArtBox", trim),
        ("/BleedBox", media),
        ("/CropBox", media),
    ):
        found = [float(side) for side in page[key]] if key in keys else wanted
        if any(abs(one - other) > ROUNDING for one, other in zip(found, wanted, strict=True)):
            yield f"the page's {key[1:]} is {_box(found)}, and must be {_box(wanted)}"
    # PDF/X allows none at all, which is checked with the rest of that standard.
    if "/Annots" in keys and not limits.pdfx and not all(map(_is_unseen_link, page["/Annots"])):
        yield "the page has a comment, stamp or other annotation that may print, and must not"


def part_setting_causes(part: Any, may_overprint: bool) -> Iterator[str]:
    """Of a page, a form or an image. Layout programs overprint black as a matter of course."""
    keys = part.keys()
    found = [what for key, what in PART_SETTINGS.items() if key in keys]
    if "/Subtype" in keys and part["/Subtype"] == "/PS":
        found.append(PART_SETTINGS["/PS"])
    resources = part["/Resources"] if "/Resources" in keys else {}
    kinds = resources.keys()
    if "/ColorSpace" in kinds and any(
        name.startswith("/Default") for name in resources["/ColorSpace"]
    ):
        found.append("a colour space that replaces its inks")
    for _, state in resources["/ExtGState"].items() if "/ExtGState" in kinds else ():
        for key, value in state.items():
            if key in OVERPRINT:
                found += ["overprinting, under which white does not print"] * (
                    bool(value) and not may_overprint
                )
            elif key not in HARMLESS_STATE and value not in ("/Default", "/Identity"):
                found.append(f"a setting that changes its tones on a press ({key[1:]})")
    for what in found:
        yield f"the page has {what}, and must not"


def _is_unseen_link(annotation: Any) -> bool:
    keys = annotation.keys()
    if annotation["/Subtype"] != "/Link" or "/AP" in keys:
        return False
    if "/BS" in keys:
        return bool(annotation["/BS"].get("/W", 1) == 0)
    return "/Border" in keys and bool(annotation["/Border"][2] == 0)


def _box(sides: list[float]) -> str:
    return f"[{' '.join(f'{side:g}' for side in sides)}]"
