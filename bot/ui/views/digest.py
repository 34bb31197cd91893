"""Several turns in a few words: one line for each player, with what mattered most."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from bot.table.facts import Change
from bot.table.seats import Seat, Who
from bot.ui.views.names import Names
from data.catalogue import Catalogue
from engine import actions, events
from engine.dice import Face
from engine.events import Event
from engine.game import Colour


class Matters(IntEnum):
    DRIVE = auto()
    SALARY = auto()
    SETBACK = auto()
    ENTRANCE = auto()
    PURCHASE = auto()
    BILL = auto()
    AUCTION = auto()
    EXIT = auto()


class Phrase(NamedTuple):
    player: Colour
    matters: Matters
    key: str
    details: dict[str, int | str]


TOTALLED = {
    "did-build": ("count",),
    "did-add-entrance": ("count",),
    "did-pay-rent": ("count", "amount"),
    "did-draw-salary": ("amount",),
}


def digest(
    seats: Sequence[Seat],
    changes: Sequence[Change],
    most_phrases: int,
    names: Names,
    say: Catalogue,
    least: Matters = Matters.DRIVE,
    reader: Colour | None = None,
) -> dict[Who, str]:
    """In the order that the players first did something. A reader's own bill always matters enough."""
    deeds: dict[Who, list[tuple[Phrase, int]]] = {}
    by_colour = {seat.colour: seat for seat in seats}
    for change in changes:
        for phrase in _phrases(change.events):
            if phrase.matters < least and (phrase.player, phrase.matters) != (reader, Matters.BILL):
                continue
            who = Who(by_colour[phrase.player].occupant_at(change.version), phrase.player)
            _add(deeds.setdefault(who, []), phrase, change.version)

    def worded(phrase: Phrase, version: int) -> str:
        details = dict(phrase.details)
        if other := details.get("other"):
            colour = Colour(str(other))
            details["other"] = names.without_colour(Who(by_colour[colour].occupant_at(version), colour))
        if hotel := details.get("hotel"):
            details["hotel"] = say.hotel(str(hotel))
        return say(phrase.key, **details)

    return {
        who: say(
            "digest",
            player=names.of(who),
            deeds=_joined([worded(*d) for d in _chief(done, most_phrases)], say),
        )
        for who, done in deeds.items()
    }


def _add(deeds: list[tuple[Phrase, int]], phrase: Phrase, version: int) -> None:
    """The same thing done again is told once, with its total."""
    details = phrase.details
    if phrase.matters is Matters.BILL:
        # A debt that was then paid in full is told as its payment.
        deeds[:] = [
            d for d in deeds if (d[0].key, d[0].details) != ("did-owe", {"amount": details["amount"]})
        ]
    for place, (earlier, _) in enumerate(deeds if phrase.key in TOTALLED else ()):
        is_alike = all(earlier.details.get(name) == details.get(name) for name in ("hotel", "other"))
        if earlier.key == phrase.key and is_alike:
            details = details | {n: int(details[n]) + int(earlier.details[n]) for n in TOTALLED[phrase.key]}
            if earlier.details.get("face") != details.get("face"):
                details["face"] = Face.APPROVED
            del deeds[place]
            break
    deeds.append((phrase._replace(details=details), version))


def _joined(phrases: list[str], say: Catalogue) -> str:
    *others, last = phrases
    return say("digest-and", others=say("digest-comma").join(others), last=last) if others else last


def _chief(deeds: list[tuple[Phrase, int]], most: int) -> list[tuple[Phrase, int]]:
    """In the order that they happened. Where a car stopped is told only if nothing came of it."""
    places = [place for place, (phrase, _) in enumerate(deeds) if phrase.matters > Matters.DRIVE]
    places.sort(key=lambda place: (deeds[place][0].matters, deeds[place][0].details.get("amount", 0), place))
    return [deeds[place] for place in sorted(places[-most:])] or deeds[-1:]


def _phrases(happened: Sequence[Event]) -> Iterator[Phrase]:
    for event in happened:
        match event:
            case events.Moved(player, to=space):
                yield Phrase(player, Matters.DRIVE, "did-drive", {"space": space})
            case events.Picked(player=player, hotel=hotel):
                yield Phrase(player, Matters.PURCHASE, "did-pick", {"hotel": hotel})
            case events.Paid():
                yield from _of_payment(event)
            case events.PlanningRolled(player, hotel, _, Face.DENIED):
                yield Phrase(player, Matters.SETBACK, "did-get-denied", {"hotel": hotel})
            case events.PlanningRolled(player, hotel, count, face):
                yield Phrase(
                    player, Matters.PURCHASE, "did-build", {"hotel": hotel, "count": count, "face": face}
                )
            case events.Acted(actions.TakeFreeBuilding(player, hotel)):
                yield Phrase(
                    player, Matters.PURCHASE, "did-build", {"hotel": hotel, "count": 1, "face": Face.FREE}
                )
            case events.EntrancePlaced(player, hotel, space):
                yield Phrase(
                    player, Matters.ENTRANCE, "did-add-entrance", {"hotel": hotel, "space": space, "count": 1}
                )
            case events.ClaimLapsed(player, "rent" | "salary" as claim, worth):
                yield Phrase(player, Matters.SETBACK, f"did-miss-{claim}", {"amount": worth})
            case events.DebtOpened(player, _, amount):
                yield Phrase(player, Matters.SETBACK, "did-owe", {"amount": amount})
            case events.PlayerLeft(player, reason):
                yield Phrase(player, Matters.EXIT, f"did-leave-{reason}", {})


def _of_payment(paid: events.Paid) -> Iterator[Phrase]:
    details: dict[str, int | str] = {
        "hotel": paid.hotel or "",
        "amount": paid.amount,
        "other": paid.payee or "",
    }
    match paid.reason, paid.payer, paid.payee:
        case "land", Colour() as buyer, seller:
            yield Phrase(buyer, Matters.PURCHASE, "did-take-land" if seller else "did-buy-land", details)
        case "facilities", Colour() as owner, _:
            yield Phrase(owner, Matters.PURCHASE, "did-add-facilities", details)
        case "rent", Colour() as guest, _:
            yield Phrase(guest, Matters.BILL, "did-pay-rent", details | {"count": 1})
        case "salary", _, Colour() as driver:
            yield Phrase(driver, Matters.SALARY, "did-draw-salary", {"amount": paid.amount})
        case "auction", Colour() as buyer, _:
            yield Phrase(buyer, Matters.AUCTION, "did-win-auction", details)
        case "auction", None, Colour() as seller:
            yield Phrase(seller, Matters.AUCTION, "did-lose-to-bank", details)
