"""Taking a person's id and name out of a table, and leaving the game whole."""

from typing import Any

import msgspec

from bot.table.facts import Note
from bot.table.model import Lobby, Playing, Shelved
from bot.table.pending import Pending
from bot.table.rules import lobby, seating
from bot.table.seats import FORGOTTEN, Person

_PERSON = Person.__struct_config__.tag


def forget(pending: Pending, user_id: int) -> None:
    is_in_the_game = pending.table.has_player(user_id)
    match pending.table.phase:
        case Lobby(opener):
            lobby.withdraw(pending, user_id)
            if opener.id == user_id:
                pending.change(opener=next(iter(pending.table.people.values()), FORGOTTEN))
        case Playing(offers=offers):
            pending.change(offers=tuple(offer for offer in offers if offer.friend.id != user_id))
            if is_in_the_game:
                seating.hand_to_computer(pending, user_id)
        case Shelved() as shelved if is_in_the_game:
            pending.enter(shelved.resumed())
            seating.hand_to_computer(pending, user_id)
            if isinstance(play := pending.table.phase, Playing):
                pending.enter(Shelved.of(play))
    pending.table = _without(pending.table, user_id)
    pending.facts = [_without(fact, user_id) if isinstance(fact, Note) else fact for fact in pending.facts]


def unnamed(stored: Any, user_id: int) -> Any:
    """Any JSON value without this person in it. It goes by shape, so no new field can be missed."""
    match stored:
        case {"type": tag, "id": found} if (tag, found) == (_PERSON, user_id):
            return msgspec.to_builtins(FORGOTTEN)
        case dict():
            return {key: unnamed(value, user_id) for key, value in stored.items()}
        case list() | tuple():
            return [unnamed(value, user_id) for value in stored]
        case _:
            return stored


def _without(value: Any, user_id: int) -> Any:
    return msgspec.convert(unnamed(msgspec.to_builtins(value), user_id), type(value))
