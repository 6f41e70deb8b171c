"""Pydantic's findings in the user's words."""

from pydantic_core import ErrorDetails

KEYS_WANTED = "keys and values are wanted here, each as 'key: value' with a space after the colon."
LIST_WANTED = "a list is wanted here. Start each item on its own line with '- '."
BY_TYPE = {
    "missing": "this is missing, and it is required.",
    "too_short": "this is empty. Give at least one.",
    "model_type": KEYS_WANTED,
    "dict_type": KEYS_WANTED,
    "tuple_type": LIST_WANTED,
}


def message_of(error: ErrorDetails) -> str:
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if error["type"] == "extra_forbidden":
        # `Model` has put its suggestion in place of the value.
        return f"there is no such key. {error['input']}"
    return BY_TYPE.get(error["type"], error["msg"])
