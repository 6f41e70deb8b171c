"""The JSON Schema of a config, for editors that complete and check as one types."""

import ast
import inspect
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic import TypeAdapter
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
                for name, text in _docstrings(base):
                    if field := model.model_fields.get(name):
                        described["properties"][field.alias or name]["description"] = text
        return described


def _docstrings(model: type) -> Iterator[tuple[str, str]]:
    (definition,) = ast.parse(inspect.getsource(model)).body
    assert isinstance(definition, ast.ClassDef)
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                yield name, text


def config_schema() -> dict[str, Any]:
    schema = TypeAdapter[Config](Config).json_schema(schema_generator=_Described)
    return {"$schema": GenerateJsonSchema.schema_dialect, "title": "A book or a column", **schema}
