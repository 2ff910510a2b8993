"""Reading JSON that came from outside."""

from enum import StrEnum
from typing import Any, TypeVar

from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.phrases import either, quoted

Json = dict[str, Any]
T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)


class RequestError(CheckersError):
    """A request, or the game that it carries, does not have the agreed shape."""


def unknown_request(kind: str) -> RequestError:
    """Refuse a request or an event whose `type` means nothing."""
    return RequestError(tr("There is no request of type {text}.", text=quoted(kind)))


def field(holder: object, name: str, kind: type[T]) -> T:
    """Take a field of exactly this type: JSON's `true` is not a number."""
    value = holder.get(name) if isinstance(holder, dict) else None
    if type(value) is not kind:
        raise RequestError(tr("The field “{name}” is missing or has the wrong type.", name=name))
    return value


def nullable_field(holder: Json, name: str, kind: type[T]) -> T | None:
    """Take a field that may be null or absent."""
    return None if holder.get(name) is None else field(holder, name, kind)


def list_field(holder: Json, name: str, kind: type[T]) -> list[T]:
    """Take a list whose items are all of this type. One that is null or absent is empty."""
    return [field({name: item}, name, kind) for item in nullable_field(holder, name, list) or ()]


def choice_field(holder: Json, name: str, choices: type[Choice]) -> Choice:
    """Take a field that names one of `choices`."""
    text = field(holder, name, str)
    if text not in tuple(choices):
        raise RequestError(tr("The field “{name}” must be {choices}.", name=name, choices=either(choices)))
    return choices(text)
