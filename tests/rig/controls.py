"""The buttons and options on a message, read from their ids."""

from typing import NamedTuple

from tests.rig.world import Channel, Message

# A message with none of these is history or a result, whatever else it offers.
LIVE_VERBS = {"move", "join", "begin", "leave", "resume", "back", "finish", "odds"}


class Control(NamedTuple):
    message: Message
    table_id: int
    words: tuple[str, ...]
    custom_id: str
    # Only an option of a select has one.
    value: str | None = None

    @property
    def is_move(self) -> bool:
        return self.words[0] == "move"

    @property
    def name(self) -> str:
        """The verb, or for a move its kind: `join`, `roll`, `bid`."""
        return self.words[2] if self.is_move else self.words[0]


def controls_of(message: Message) -> list[Control]:
    found = []
    for part in message.parts():
        if "custom_id" not in part or part.get("disabled"):
            continue
        _, number, *words = (custom_id := part["custom_id"]).split(":")
        table_id = int(number)
        values = [option["value"] for option in part.get("options", ())]
        found += [Control(message, table_id, tuple(v.split(":")), custom_id, v) for v in values]
        if not values:
            found.append(Control(message, table_id, tuple(words), custom_id))
    return found


def is_live(message: Message) -> bool:
    return any(control.words[0] in LIVE_VERBS for control in controls_of(message))


def live_messages(channel: Channel) -> list[Message]:
    return [message for message in channel.messages.values() if is_live(message)]


def labelled(message: Message, label: str) -> str | None:
    """The id of the button that says this."""
    return next((part["custom_id"] for part in message.parts() if part.get("label") == label), None)
