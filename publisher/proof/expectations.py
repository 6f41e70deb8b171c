"""What each printed grid must show, worked out from the records and the pages they are on."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from publisher.manifest.model import FILE_NAME, Manifest
from publisher.proof.faults import Fault
from publisher.proof.grids import Grid

FACT = re.compile(r"\{(id|level|page|puzzle_page|hint_page|answer_page)\}")


def grids_by_file(manifest: Manifest) -> dict[str, list[Grid]]:
    inventory = manifest.inventory
    files = {file.path: file for file in inventory.files}
    in_book = {
        (p.id, p.role): p.page for p in inventory.printed if files[p.file].kind == "interior"
    }
    posed = {printed.id for printed in inventory.printed if printed.role == "puzzle"}
    grids = defaultdict(list)
    for printed in inventory.printed:
        file, record = files[printed.file], manifest.puzzles[printed.id]
        level = record.grade.level.value if record.grade else "?"
        facts = {
            "id": printed.id,
            "level": inventory.level_words.get(level, level),
            "page": printed.page + (file.limits.first_page - 1 if file.limits else 0),
            "puzzle_page": in_book.get((printed.id, "puzzle"), "?"),
            "hint_page": inventory.hint_pages.get(printed.id, "?"),
            "answer_page": in_book.get((printed.id, "answer"), "?"),
        }
        captions = tuple(
            replace(caption, text=_filled(caption.text, facts))
            for caption in file.captions
            if caption.of == printed.role
        )
        to_solve = printed.role == "puzzle" or printed.id not in posed
        grids[printed.file].append(Grid(printed, record, captions, to_solve))
    return grids


def omissions(manifest: Manifest) -> Iterator[Fault]:
    """A grid that the manifest does not place would escape the proof."""
    placed: dict[tuple[str, str], set[str]] = defaultdict(set)
    for printed in manifest.inventory.printed:
        placed[printed.file, printed.role].add(printed.id)
    for file in manifest.inventory.files:
        if file.kind == "column" and not (file.solution_only or placed[file.path, "puzzle"]):
            yield Fault(FILE_NAME, f"no puzzle is placed in {file.path}")
        if file.kind not in ("interior", "answers"):
            continue
        roles = {"puzzle"} if file.kind == "interior" else {"answer"}
        for role in sorted(roles | ({"answer"} if placed[file.path, "answer"] else set())):
            for id in manifest.puzzles:
                if id not in placed[file.path, role]:
                    yield Fault(FILE_NAME, f"its {role} is not placed in {file.path}", puzzle=id)


def _filled(wording: str, facts: dict[str, object]) -> str:
    return FACT.sub(lambda match: str(facts[match[1]]), wording)
