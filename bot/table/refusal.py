"""Saying no."""

from datetime import datetime

from bot.table.commands import BeginAnyway, Overrule
from bot.table.seats import Seat


class Refused(Exception):
    """The request changes nothing. `why` names a message, and `details` fill it in.

    The details `player` and `colour` are colours.
    """

    def __init__(self, why: str, **details: int | str | datetime) -> None:
        super().__init__(why)
        self.why = why
        self.details = details
        # Set by whoever has the table, so that the message can name its `player`.
        self.seats: tuple[Seat, ...] = ()


class Unconfirmed(Refused):
    """The request is final, so its maker is asked first. `confirmation` is their yes."""

    def __init__(self, why: str, confirmation: BeginAnyway | Overrule, **details: int | str) -> None:
        super().__init__(why, **details)
        self.confirmation = confirmation
