"""The JSON Schema of a config, for editors that complete and check as one types."""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from publisher.config.loading import Config


def config_schema() -> dict[str, Any]:
    schema = TypeAdapter[Config](Config).json_schema()
    return {"$schema": GenerateJsonSchema.schema_dialect, "title": "A book or a column", **schema}
