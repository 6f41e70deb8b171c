"""The formats by name."""

from enum import StrEnum


class OutputFormat(StrEnum):
    JSONL = "jsonl"
    JSON = "json"
    GRIDS = "grids"
    CSV = "csv"
    JANKO = "janko"
    PZPR = "pzpr"
    SEISMIC = "seismic"


class InputFormat(StrEnum):
    JSONL = "jsonl"
    JSON = "json"
    GRIDS = "grids"
    CSV = "csv"
    JANKO = "janko"
    PZPR = "pzpr"
    SEISMIC = "seismic"
    KRAZYDAD = "krazydad"
