"""The one place that writes and reads the ids of controls. Posted ids must work for ever.

    hotels:<table>:<tag>[:<field>...]
    hotels:<table>:move:<occasion>:<action>[:<field>...]
    hotels:<table>:choose:<name>

The last is a select's, and each of its options holds the words from the tag on.
No id names a player: whoever clicks makes the move.
"""

from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple, get_args

import msgspec
from msgspec.structs import astuple

from bot.table.commands import MakeMove
from bot.views.controls import AboutATable, AboutNoTable, Control
from engine.game import Colour

PREFIX, SELECT = "hotels", "choose"
NO_TABLE = 0


def _by_tag(union: object) -> dict[str, Any]:
    members = {each.value: each for kind in get_args(union) if issubclass(kind, Enum) for each in kind}
    structs = {kind.__struct_config__.tag: kind for kind in get_args(union) if not issubclass(kind, Enum)}
    return members | structs


_ABOUT_A_TABLE, _ABOUT_NO_TABLE = _by_tag(AboutATable), _by_tag(AboutNoTable)


class AtTable(NamedTuple):
    table_id: int
    control: AboutATable


def prefix_of(table_id: int) -> str:
    return f"{PREFIX}:{table_id}:"


def custom_id(table_id: int, control: Control) -> str:
    return prefix_of(table_id) + words_of(control)


def select_id(table_id: int, name: str) -> str:
    return f"{prefix_of(table_id)}{SELECT}:{name}"


def words_of(control: Control) -> str:
    if isinstance(control, Enum):
        return str(control.value)
    fields = (
        (control.occasion, control.kind, *control.fields)
        if isinstance(control, MakeMove)
        else astuple(control)
    )
    return ":".join(map(str, (control.__struct_config__.tag, *fields)))


def read(text: str, chosen: Sequence[str] = ()) -> AtTable | AboutNoTable:
    """`chosen` are the values of a select. Raises `ValueError` for an id that the bot never posted."""
    prefix, number, tag, *fields = text.split(":")
    if prefix != PREFIX or not 0 <= (table_id := int(number)) < 2**63:
        raise ValueError(f"{text!r} is not one of our ids")
    if tag == SELECT:
        [value] = chosen
        tag, *fields = value.split(":")
    try:
        if table_id == NO_TABLE:
            control: AboutNoTable = _control(_ABOUT_NO_TABLE[tag], fields)
            return control
        return AtTable(table_id, _control(_ABOUT_A_TABLE[tag], fields))
    except LookupError as error:
        raise ValueError(f"no control is called {error}") from error


def _control(kind: Any, fields: list[str]) -> Any:
    if isinstance(kind, Enum):
        if fields:
            raise ValueError(f"{kind.value} has no fields")
        return kind
    if kind is not MakeMove:
        return msgspec.convert(dict(zip(kind.__struct_fields__, fields, strict=True)), kind, strict=False)
    occasion, tag, *rest = fields
    request = MakeMove(occasion, tag, tuple(rest))
    # Whether the words make a move is the same for every player.
    request.by(Colour.RED)
    return request
