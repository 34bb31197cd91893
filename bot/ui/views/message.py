"""A message as a view describes it, and the parts that it is made of."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from discord import ButtonStyle, SelectOption, ui

from bot.ui import ids
from bot.ui.controls import Control
from render.drawings import Drawing

T = TypeVar("T")
Item = ui.Item[Any]
Row = ui.ActionRow[Any]

BUTTONS_IN_A_ROW = 5
OPTIONS_IN_A_SELECT = 25


class Picture(NamedTuple):
    """It is drawn when the message is sent, off the event loop."""

    name: str
    # It may be pickled, to be drawn by another process.
    draw: partial[Drawing]
    # Slow ones are drawn one at a time, so that boards never wait behind a queue of them.
    is_slow: bool = False
    # Two pictures with one key look the same. None promises nothing.
    key: str | None = None


class Attachment(NamedTuple):
    name: str
    content: bytes


class Message(NamedTuple):
    items: Sequence[Item]
    # The first of these that can be drawn goes above the items.
    pictures: Sequence[Picture] = ()
    pings: Sequence[int] = ()
    # A file that the items refer to.
    attachment: Attachment | None = None


def worded(text: str, *rows: Item) -> Message:
    return Message([ui.TextDisplay(text), *rows])


def button(
    label: str,
    table_id: int,
    control: Control,
    style: ButtonStyle = ButtonStyle.secondary,
    emoji: str | None = None,
    disabled: bool = False,
) -> ui.Button[Any]:
    custom_id = ids.custom_id(table_id, control)
    return ui.Button(label=label, custom_id=custom_id, style=style, emoji=emoji, disabled=disabled)


def option(
    label: str, control: Control, about: str | None = None, emoji: str | None = None, is_chosen: bool = False
) -> SelectOption:
    value = ids.words_of(control)
    return SelectOption(label=label, value=value, description=about, emoji=emoji, default=is_chosen)


def select_row(table_id: int, name: str, options: Iterable[SelectOption], prompt: str | None = None) -> Row:
    return Row(ui.Select(custom_id=ids.select_id(table_id, name), placeholder=prompt, options=list(options)))


def button_rows(buttons: Sequence[ui.Button[Any]]) -> list[Row]:
    return [Row(*batch) for batch in batches(buttons, BUTTONS_IN_A_ROW)]


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
