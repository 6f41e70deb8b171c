"""Lays pages of the user's PDFs onto pages that were left empty for them."""

from collections.abc import Mapping
from contextlib import ExitStack
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import pikepdf

GREY_FOR_RGB = {"rg": "g", "RG": "G"}


def place_pages(book: bytes, designed: Mapping[int, tuple[Path, int]], target: Path) -> None:
    """By the book's page, from 1. Each is centred at its own size, and cut to its trim."""
    with ExitStack() as stack:

        @cache
        def opened(path: Path) -> pikepdf.Pdf:
            source = stack.enter_context(pikepdf.open(BytesIO(path.read_bytes())))
            # Stamps and filled-in fields print, and would be lost with the other annotations.
            source.flatten_annotations("print")
            return source

        pdf = stack.enter_context(pikepdf.open(BytesIO(book)))
        is_for_press = "/OutputIntents" in pdf.Root
        for number, (path, index) in designed.items():
            form = pdf.copy_foreign(opened(path).pages[index].as_form_xobject())
            _write_greys_as_grey(form, set())
            if is_for_press and "/Group" in form:
                del form["/Group"]  # Many programs write one with nothing transparent in it.
            page = pdf.pages[number - 1]
            page.add_resource(form, pikepdf.Name.XObject, name := pikepdf.Name(f"/Own{number}"))
            placing = page.calc_form_xobject_placement(
                form,
                name,
                pikepdf.Rectangle(page.mediabox),
                invert_transformations=True,
                allow_shrink=False,
                allow_expand=False,
            )
            page.contents_add(placing)
        with target.open("wb") as file:
            pdf.save(
                file, deterministic_id=True, force_version=pdf.pdf_version if is_for_press else ""
            )


def _write_greys_as_grey(form: pikepdf.Object, seen: set[tuple[int, int]]) -> None:
    """Browsers and word processors write black as RGB, which a press would mix from four inks."""
    instructions: list[Any] = list(pikepdf.parse_content_stream(form))
    for index, (operands, operator) in enumerate(instructions):
        if (name := GREY_FOR_RGB.get(str(operator))) and len(set(map(str, operands))) == 1:
            instructions[index] = operands[:1], pikepdf.Operator(name)
    form.write(pikepdf.unparse_content_stream(instructions))
    seen.add(form.objgen)
    resources: Any = form.get("/Resources", {})
    for _, inner in resources.get("/XObject", {}).items():
        if inner.get("/Subtype") == "/Form" and inner.objgen not in seen:
            _write_greys_as_grey(inner, seen)
