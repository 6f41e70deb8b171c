"""Each puzzle and each solution as a file of its own, in every art format that is asked for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from publisher.config.loading import Config
from publisher.config.publication import Format
from publisher.edition import Entry
from publisher.layout.art import artwork
from publisher.layout.marks import Page
from publisher.layout.pieces import Piece
from publisher.manifest.files import File, Made, Role
from publisher.pipeline.press import intent_of, limits_of
from publisher.render.pdf import write_pdf
from publisher.workers import Workers

FOLDER = "art"
ROLE_WORDS: dict[Role, str] = {"puzzle": "puzzle", "answer": "solution"}


def art_stem(config: Config, id: str, role: Role) -> str:
    """`art/weekly-007-puzzle`, or `art/daily-2027-01-04-solution`. The zeros keep them in order."""
    return f"{FOLDER}/{config.name}-{id.zfill(3)}-{ROLE_WORDS[role]}"


def write_art(config: Config, entries: Sequence[Entry], folder: Path, workers: Workers) -> Made:
    grids = [(entry, role) for entry in entries for role in ROLE_WORDS]
    return write_grids(config, grids, folder, workers)


def write_grids(
    config: Config, grids: Sequence[tuple[Entry, Role]], folder: Path, workers: Workers
) -> Made:
    (folder / FOLDER).mkdir(exist_ok=True)
    return Made.total(workers.map(partial(_write_grid, config, folder), grids))


def write_piece_pdf(config: Config, piece: Piece, folder: Path, file: File, title: str) -> Made:
    """A one-page PDF of exactly the piece's size, held to the printer's limits."""
    printer = config.profile
    write_pdf(folder / file.path, [piece.page()], title=title, intent=intent_of(printer))
    limits = limits_of(printer, (piece.width, piece.height))
    return Made((replace(file, limits=limits),), piece.printed(file.path))


def write_images(config: Config, piece: Piece, folder: Path, stem: str, title: str) -> Made:
    """The piece in each art format but PDF."""
    formats = [each for each in config.art_formats if each is not Format.PDF_ART]
    for each in formats:
        _write_image(each, folder / f"{stem}.{each}", piece.page(), title, config.art.resolution)
    return Made(tuple(File(f"{stem}.{each}", "art") for each in formats))


def _write_grid(config: Config, folder: Path, grid: tuple[Entry, Role]) -> Made:
    entry, role = grid
    piece, stem = artwork(config, entry, role), art_stem(config, entry.id, role)
    title = f"{config.title} {entry.id}"
    made = write_images(config, piece, folder, stem, title)
    if Format.PDF_ART in config.formats:
        made += write_piece_pdf(config, piece, folder, File(f"{stem}.pdf", "art"), title)
    return made


def _write_image(format: Format, path: Path, page: Page, title: str, dpi: int) -> None:
    if format is Format.SVG:
        from publisher.render.svg import svg_of

        path.write_bytes(svg_of(page, title).encode())
    elif format is Format.EPS:
        from publisher.render.eps import eps_of

        path.write_bytes(eps_of(page, title).encode())
    else:
        from publisher.render.raster import write_png, write_tiff

        (write_png if format is Format.PNG else write_tiff)(path, page, dpi)
