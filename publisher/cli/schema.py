"""`publish schema`."""

import json


def schema() -> None:
    """Print the config's JSON Schema, for completion in an editor."""
    from publisher.config.schema import config_schema

    print(json.dumps(config_schema(), indent=2))
