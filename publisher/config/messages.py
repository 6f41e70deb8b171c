"""Pydantic's findings in the user's words."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from publisher.config.fields import Problem
from publisher.config.values import suggestion

MISTAKES_WORDED = 1000
AFTER_A_COMMA = " If this is the rest of a value with a comma in it, put that value in quotes."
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
        known, is_bare = error["input"]  # `Model` has put these in place of the value.
        nearest = suggestion(str(error["loc"][-1]), known)
        return f"there is no such key. {nearest}{AFTER_A_COMMA * is_bare}"
    return BY_TYPE.get(error["type"], error["msg"])


def problems_of(errors: ValidationError) -> list[Problem]:
    """Finding the nearest word is slow, and few mistakes are shown."""
    return [
        (each["loc"], message_of(each) if index < MISTAKES_WORDED else "this is a mistake.")
        for index, each in enumerate(errors.errors())
    ]
