import pytest

from publisher.pipeline.build import build
from tests.proof.tampering import BOOK, Build


@pytest.fixture(scope="session")
def built_book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proof")
    (folder / "book.yaml").write_text(BOOK, encoding="utf-8")
    return build(folder / "book.yaml", out=folder / "out", jobs=1).folder


@pytest.fixture
def book(built_book, tmp_path):
    """A paperback with its key and cover, to tamper with."""
    return Build.copied(built_book, tmp_path / "copy")
