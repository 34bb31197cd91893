"""Naming people in a list, where two may have one name."""

from collections.abc import Iterable
from itertools import count

from bot.league.seasons import name_key
from bot.table.seats import FORGOTTEN, Person, Who
from bot.views.names import MEDALS, Names
from data.catalogue import Catalogue
from data.names import clean_name

FEWEST_DIGITS = 4


class ListedNames:
    def __init__(self, people: Iterable[Person], say: Catalogue) -> None:
        """`people` includes everyone who could be taken for someone listed."""
        self._names = Names((), say)
        self._ids: dict[str, set[int]] = {}
        for person in set(people) - {FORGOTTEN}:
            self._ids.setdefault(name_key(clean_name(person.name)), set()).add(person.id)

    def __call__(self, person: Person) -> str:
        return self._names.without_colour(Who(person)) + self.suffix(person)

    def suffix(self, person: Person) -> str:
        """As much of the end of their id as tells them from their namesakes."""
        others = self._ids.get(name_key(clean_name(person.name)), set()) - {person.id}
        if not others or person == FORGOTTEN:
            return ""
        digits = next(n for n in count(FEWEST_DIGITS) if all((person.id - other) % 10**n for other in others))
        return f" #{str(person.id)[-digits:]}"


def place_mark(place: int) -> str:
    return MEDALS[place - 1] if place <= 3 else f"`{place}`"
