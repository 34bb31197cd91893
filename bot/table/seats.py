"""Seats, and who has held them. Field names are the stored format."""

from msgspec import Struct

from engine.game import Colour


class Person(Struct, frozen=True, tag="person"):
    id: int
    name: str


class Computer(Struct, frozen=True, tag="computer"):
    strategy: str


Occupant = Person | Computer

# Stands in for someone who has asked to be forgotten.
FORGOTTEN = Person(0, "")


class FormerHolder(Struct, frozen=True):
    """Someone who handed their seat on, at the table's version `until`."""

    person: Person
    until: int
    # How many players were out by then, which is what ranks them.
    players_out: int
    has_moved: bool


class Seat(Struct, frozen=True, omit_defaults=True):
    colour: Colour
    occupant: Occupant
    # The earliest first.
    former: tuple[FormerHolder, ...] = ()

    @property
    def people(self) -> tuple[Person, ...]:
        return (self.occupant,) if isinstance(self.occupant, Person) else ()

    def occupant_at(self, version: int) -> Occupant:
        return next((holder.person for holder in self.former if version < holder.until), self.occupant)

    def changed_hands_since(self, version: int) -> bool:
        return bool(self.former) and self.former[-1].until > version


class Reservation(Struct, frozen=True):
    """A seat that a person has been asked to take."""

    colour: Colour
    person: Person


class Who(Struct, frozen=True, omit_defaults=True):
    """Someone as they were when they did something."""

    occupant: Occupant
    # None for someone with no seat.
    colour: Colour | None = None
