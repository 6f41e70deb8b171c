"""The JSON Schema of a config, for editors that complete and check as one types."""

from typing import Any

from pydantic import TypeAdapter
from pydantic._internal._docs_extraction import extract_docstrings_from_cls
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema

from publisher.config.fields import Model
from publisher.config.loading import Config


class _Described(GenerateJsonSchema):
    """Adds each key's docstring. pydantic's own option would read the sources on every build."""

    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        described, model = super().model_schema(schema), schema["cls"]
        for base in reversed(model.__mro__):
            if issubclass(base, Model):
                for name, text in extract_docstrings_from_cls(base, use_inspect=True).items():
                    if field := model.model_fields.get(name):
                        described["properties"][field.alias or name]["description"] = text
        return described


def config_schema() -> dict[str, Any]:
    schema = TypeAdapter[Config](Config).json_schema(schema_generator=_Described)
    return {"$schema": GenerateJsonSchema.schema_dialect, "title": "A book or a column", **schema}
