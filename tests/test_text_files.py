import io
from pathlib import Path

import pytest

from publisher.errors import InputError
from publisher.text_files import STANDARD_INPUT, name_of, read_any_text, read_text

TEXTS = ["", "é", "title: Café N° 1\n", "Rätsel – 1\n;;;;\n.;.;-;\n" * 300]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "typed.txt"
        path.write_bytes(data)
        return path

    return save


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_text(saved, text, encoding, line_end):
    if (encoding, line_end) == (
        "cp1252",
        "\r",
    ) and "\n" in text:  # Such lines come from Excel for Mac.
        encoding = "mac-roman"
    path = saved(text.replace("\n", line_end).encode(encoding))
    assert read_any_text(path, 99_999) == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-32", "shift-jis"])
def test_another_encoding_is_named_as_the_cause(saved, encoding):
    with pytest.raises(InputError, match=r"typed\.txt.*encoding"):
        read_text(saved("title: 6×6 ±1".encode(encoding)), 999)


def test_a_workbook_is_not_taken_for_text(saved):
    with pytest.raises(InputError, match="as CSV"):
        read_any_text(saved(b"PK\3\4\x14\0\6\0"), 999)


def test_the_limit_is_exact(saved):
    assert read_text(saved(b"12345"), 5) == "12345"
    with pytest.raises(InputError, match="larger than the limit"):
        read_text(saved(b"123456"), 5)


def test_a_folder_and_a_missing_file_are_told_apart(tmp_path):
    with pytest.raises(InputError, match="is a folder"):
        read_text(tmp_path, 5)
    with pytest.raises(InputError, match="no such file"):
        read_text(tmp_path / "absent.txt", 5)


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("é\r\n".encode("utf-16"))))
    assert read_text(STANDARD_INPUT, 99) == "é\n"


def test_a_name_in_another_encoding_can_be_printed():
    assert name_of(Path("caf\udcc3\udca9 \udce9.txt")) == "café \ufffd.txt"
