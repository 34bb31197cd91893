"""How players are named in messages."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from bot.table.seats import FORGOTTEN, Person, Seat, Who
from data.catalogue import Catalogue
from data.names import clean_name
from engine.game import Colour
from render.subjects.cars import car_emoji

EMOJI = {Colour.RED: "🔴", Colour.YELLOW: "🟡", Colour.BLUE: "🔵", Colour.GREEN: "🟢"}
MEDALS = ("🥇", "🥈", "🥉", "🏁")
INVISIBLE_SPACE = "\u200b"
ISOLATE, END_ISOLATE = "\u2068", "\u2069"
MARKUP, MENTION_OR_LINK = re.compile(r"[\\*_~`|<>\[\]]"), re.compile(r"@|:(?=\S)|\.(?=\w+/)")


def as_text(name: str) -> str:
    """A display name that cannot format a message, ping, link or turn a line round."""
    escaped = MARKUP.sub(r"\\\g<0>", clean_name(name))
    inert = MENTION_OR_LINK.sub(rf"\g<0>{INVISIBLE_SPACE}", escaped)
    # Right-to-left letters would draw the numbers beside them into the name.
    is_right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in inert)
    return f"{ISOLATE}{inert}{END_ISOLATE}" if is_right_to_left else inert


def plain_name(who: Who, say: Catalogue) -> str:
    """For a button, an option, a title or a picture. It is never blank."""
    occupant, colour = who.occupant, who.colour
    if not isinstance(occupant, Person):
        return say("computer-name", colour=say.colour(colour)) if colour else say("someone")
    match [name for person in who.people if (name := clean_name(person.name))]:
        case [name]:
            return name
        case [first, second]:
            return say("shared-car", first=first, second=second)
    return say.colour(colour) if colour else say("someone" if occupant == FORGOTTEN else "nameless")


class Names:
    def __init__(
        self,
        seats: Sequence[Seat],
        say: Catalogue,
        present: Collection[Colour] = (),
        version: int | None = None,
        emojis: Mapping[str, str] | None = None,
        unpinged: Collection[int] = (),
    ) -> None:
        """Those who hold the seats, or who held them at `version`. Only those `present` are mentioned."""
        self._say = say
        self._present = present
        self._unpinged = unpinged
        self._emojis = emojis or {}
        self._seated = {s.colour: s.who if version is None else s.who_at(version) for s in seats}

    @property
    def plain(self) -> dict[Colour, str]:
        return {colour: plain_name(who, self._say) for colour, who in self._seated.items()}

    def __call__(self, colour: Colour) -> str:
        return self.of(self._seated[colour])

    def of(self, who: Who) -> str:
        name = self.without_colour(who)
        return f"{self.car(who.colour)}\u00a0{name}" if who.colour else name

    def without_colour(self, who: Who) -> str:
        name = as_text(plain_name(who, self._say))
        return name if who == Who(FORGOTTEN) else f"**{name}**"

    def mention(self, colour: Colour) -> str:
        people = [self.mention_of(person, colour) for person in self._seated[colour].people]
        if people and colour in self._present:
            first, *partner = people
            both = self._say("shared-car", first=first, second=partner[0]) if partner else first
            return f"{self.car(colour)}\u00a0{both}"
        return self(colour)

    def mention_of(self, person: Person, colour: Colour | None = None) -> str:
        """A mention, or the name of someone who has turned pings off."""
        if person.id in self._unpinged:
            return self.without_colour(Who(person, colour))
        if clean_name(person.name):
            return f"<@{person.id}>"
        # Discord fills a mention in with the blank name.
        return f"<@{person.id}> {self.without_colour(Who(person, colour))}"

    def mentions(self, colours: list[Colour]) -> str:
        return self._say.listing([self.mention(colour) for colour in colours])

    def phrase(self, key: str, /, **details: int | str) -> str:
        """A message whose `player` and `other` are colours, and whose `hotel` is a key."""
        for name in details.keys() & {"player", "other"}:
            details[name] = self(Colour(str(details[name])))
        if "hotel" in details:
            details["hotel"] = self.hotel(str(details["hotel"]))
        return self._say(key, **details)

    def car(self, colour: Colour) -> str:
        return self._emojis.get(car_emoji(colour, self._say), EMOJI[colour])

    def hotel(self, key: str) -> str:
        return self.icon(f"hotel_{key}") + self._say.hotel(key)

    def icon(self, name: str) -> str:
        """One of the application's emojis, to go before a word, or nothing if it is not there."""
        return f"{self._emojis[name]}\u00a0" if name in self._emojis else ""
