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


class Who(Struct, frozen=True, omit_defaults=True):
    """Someone as they were when they did something."""

    occupant: Occupant
    # None for someone with no seat.
    colour: Colour | None = None
    # Set where it is a shared car that did it.
    partner: Person | None = None

    @property
    def people(self) -> tuple[Person, ...]:
        """In one order, whichever of the two stays in the car."""
        people = (each for each in (self.occupant, self.partner) if isinstance(each, Person))
        return tuple(sorted(people, key=lambda person: person.id))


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
    # Whoever shares the car with its occupant. The two have the same rights.
    partner: Person | None = None
    # Whoever left the shared car to the other during the game.
    got_out: FormerHolder | None = None

    @property
    def who(self) -> Who:
        return Who(self.occupant, self.colour, self.partner)

    @property
    def people(self) -> tuple[Person, ...]:
        return self.who.people

    @property
    def was_shared(self) -> bool:
        return bool(self.partner or self.got_out)

    @property
    def leavers(self) -> tuple[FormerHolder, ...]:
        return (self.got_out, *self.former) if self.got_out else self.former

    def holds(self, user_id: int | None) -> bool:
        return any(isinstance(each, Person) and each.id == user_id for each in (self.occupant, self.partner))

    def occupant_at(self, version: int) -> Occupant:
        return next((holder.person for holder in self.former if version < holder.until), self.occupant)

    def who_at(self, version: int) -> Who:
        partner = self.got_out.person if self.got_out and version < self.got_out.until else self.partner
        return Who(self.occupant_at(version), self.colour, partner)

    def changed_hands_since(self, version: int) -> bool:
        return bool(self.former) and self.former[-1].until > version


class Reservation(Struct, frozen=True, omit_defaults=True):
    """A seat that a person has been asked to take."""

    colour: Colour
    person: Person
    # In a rematch, two people may be asked to the car that they shared.
    is_shared: bool = False
