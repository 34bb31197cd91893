"""A table or a tournament with its displays. They are stored together, and its rules never read them."""

from collections.abc import Collection
from datetime import datetime
from typing import Generic, NamedTuple, TypeVar

from bot.display.model import Display
from bot.league.tournament.model import Tournament
from bot.table.model import Table
from bot.table.places import Place

Subject = TypeVar("Subject", bound=Table | Tournament, covariant=True)


class Stored(NamedTuple, Generic[Subject]):
    subject: Subject
    # The first is in the subject's own place.
    displays: tuple[Display, ...]

    @property
    def table(self: "Stored[Table]") -> Table:  # type: ignore[misc]
        return self.subject

    @property
    def home(self) -> Display:
        return self.displays[0]

    @property
    def due_at(self) -> datetime | None:
        """When it next needs the bot's attention."""
        return self.due_at_without(())

    def due_at_without(self, addresses: Collection[Place]) -> datetime | None:
        others = (display.due_at for display in self.displays if display.address not in addresses)
        return min(filter(None, (self.subject.deadline, *others)), default=None)

    def display_at(self, address: Place) -> Display | None:
        return next((display for display in self.displays if display.address == address), None)

    def with_display(self, changed: Display) -> "Stored[Subject]":
        return Stored(
            self.subject, tuple(changed if d.address == changed.address else d for d in self.displays)
        )
