"""Saying no."""

from bot.table.seats import Seat


class Refused(Exception):
    """The request changes nothing. `why` names a message, and `details` fill it in.

    The details `player` and `colour` are colours.
    """

    def __init__(self, why: str, **details: int | str) -> None:
        super().__init__(why)
        self.why = why
        self.details = details
        # Set by whoever has the table, so that the message can name its `player`.
        self.seats: tuple[Seat, ...] = ()
