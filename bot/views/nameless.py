"""A server's AutoMod blocks a whole message and does not say for which word. It is most likely a name."""

from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from bot.league.tournament.model import Plan
from bot.table.seats import Person

T = TypeVar("T")


def nameless(value: T) -> T:
    """A copy in which nobody has a name, so that views call people by their colours or mention them."""
    return cast("T", _nameless(value))


def _nameless(value: Any) -> object:
    match value:
        case Person() | Plan():
            return replace(value, name="")
        case Struct():
            return replace(value, **{name: _nameless(field) for name, field in asdict(value).items()})
        case tuple() if hasattr(value, "_make"):
            return value._make(map(_nameless, value))
        case tuple() | list() | frozenset():
            return type(value)(map(_nameless, value))
        case dict():
            return {key: _nameless(each) for key, each in value.items()}
        case _:
            return value
