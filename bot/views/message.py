"""A message as plain data, and the parts that it is made of. `ui/sending/components.py` makes Discord's."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeVar

from msgspec import Struct

from bot.views import ids
from bot.views.controls import Control
from render.drawings import Drawing

T = TypeVar("T")

BUTTONS_IN_A_ROW = 5
OPTIONS_IN_A_SELECT = 25

# A component holds twice as many.
MOST_PLAIN_CHARACTERS = 2_000


class Style(Enum):
    PRIMARY = auto()
    SECONDARY = auto()
    SUCCESS = auto()
    DANGER = auto()


class Text(Struct, frozen=True):
    content: str


class Divider(Struct, frozen=True):
    pass


class Button(Struct, frozen=True):
    label: str
    custom_id: str
    style: Style
    emoji: str | None
    disabled: bool


class Link(Struct, frozen=True):
    """A button that only opens an address."""

    label: str
    url: str


class Option(Struct, frozen=True):
    label: str
    value: str
    description: str | None = None
    emoji: str | None = None
    is_chosen: bool = False


class Select(Struct, frozen=True):
    custom_id: str
    placeholder: str | None
    options: Sequence[Option]


class PersonPicker(Struct, frozen=True):
    custom_id: str
    placeholder: str


class ChannelPicker(Struct, frozen=True):
    custom_id: str
    placeholder: str
    chosen: Sequence[int]


class Image(Struct, frozen=True):
    """It shows the message's attachment of this name."""

    name: str
    description: str


class Download(Struct, frozen=True):
    """It offers the message's attachment of this name."""

    name: str


class Row:
    def __init__(self, *children: Button | Link | Select | PersonPicker | ChannelPicker) -> None:
        self.children = children


class Panel:
    def __init__(self, *children: "Item", accent: tuple[int, int, int]) -> None:
        self.children, self.accent = children, accent


Item = Text | Divider | Image | Download | Row | Panel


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


class PlainText(NamedTuple):
    """A phone's notification can show only this kind of message."""

    text: str
    pings: Sequence[int] = ()


class TextField(Struct, frozen=True):
    custom_id: str
    label: str
    description: str | None
    placeholder: str
    max_length: int
    value: str | None = None
    is_required: bool = True


class ListField(Struct, frozen=True):
    custom_id: str
    label: str
    options: Sequence[Option]
    description: str | None = None


class RadioField(ListField, frozen=True):
    """One of 2 to 10 options, all in sight. Discord draws no emoji beside them."""


class CheckboxField(ListField, frozen=True):
    """Any of up to 10 options, or none. Discord draws no emoji beside them."""


class SelectField(ListField, frozen=True):
    """One of up to 25 options, in a list that opens."""


Field = TextField | RadioField | CheckboxField | SelectField


class Form(NamedTuple):
    """Discord allows 5 fields, and 45 characters in a title or label. `ui/forms.py` reads the answers."""

    custom_id: str
    title: str
    fields: Sequence[Field]


def worded(text: str, *rows: Item) -> Message:
    return Message([Text(text), *rows])


def with_small_print(message: Message, words: str) -> Message:
    return message._replace(items=[*message.items, Text(f"-# {words}")])


def button(
    label: str,
    table_id: int,
    control: Control,
    style: Style = Style.SECONDARY,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    return Button(label, ids.custom_id(table_id, control), style, emoji, disabled)


def option(
    label: str, control: Control, about: str | None = None, emoji: str | None = None, is_chosen: bool = False
) -> Option:
    return Option(label, ids.words_of(control), about, emoji, is_chosen)


def select_row(table_id: int, name: str, options: Iterable[Option], prompt: str | None = None) -> Row:
    return Row(Select(ids.select_id(table_id, name), prompt, list(options)))


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    return [Row(*batch) for batch in batches(buttons, BUTTONS_IN_A_ROW)]


def timestamp(moment: datetime, style: str = "R") -> str:
    """Discord shows it in each reader's own time and language. The default style counts down."""
    return f"<t:{int(moment.timestamp())}:{style}>"


def items_in(items: Iterable[Item]) -> Iterator[Item]:
    """With each panel's own items in its place."""
    for item in items:
        yield from items_in(item.children) if isinstance(item, Panel) else [item]


def text_of(message: Message) -> str:
    return "".join(item.content for item in items_in(message.items) if isinstance(item, Text))


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
