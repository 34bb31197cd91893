"""What each player did over several turns, totalled, and less whatever has been overtaken since."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.table.facts import Change
from bot.table.seats import Seat, Who
from engine import actions, events
from engine.board import Board
from engine.dice import Face
from engine.events import Event
from engine.game import Colour


class Did(StrEnum):
    """Each is the message `did-<value>`. They run from what matters least to what matters most."""

    DRIVE = "drive"
    DRAW_SALARY = "draw-salary"
    GET_DENIED = "get-denied"
    MISS_SALARY = "miss-salary"
    MISS_RENT = "miss-rent"
    OWE = "owe"
    PICK = "pick"
    BUY_LAND = "buy-land"
    TAKE_LAND = "take-land"
    ADD_ENTRANCE = "add-entrance"
    BUILD = "build"
    PAY_RENT = "pay-rent"
    LOSE_TO_BANK = "lose-to-bank"
    WIN_AUCTION = "win-auction"
    RESIGN = "leave-resigned"
    GO_BANKRUPT = "leave-bankrupt"


TOTALLED = (Did.DRAW_SALARY, Did.ADD_ENTRANCE, Did.BUILD, Did.PAY_RENT)


class Phrase(NamedTuple):
    who: Who
    did: Did
    hotel: str = ""
    # Whoever was paid, or lost the hotel.
    other: Who | None = None
    amount: int = 0
    times: int = 1
    space: int = 0
    face: Face = Face.APPROVED
    # The price of a night, before and after building.
    before: int = 0
    rate: int = 0

    def involves(self, colour: Colour | None) -> bool:
        return any(who and who.colour == colour for who in (self.who, self.other))


class Doings:
    def __init__(self, board: Board, seats: Sequence[Seat], changes: Sequence[Change]) -> None:
        self._board = board
        self._seats = {seat.colour: seat for seat in seats}
        # In the order that they first did something.
        self.players: dict[Who, None] = {}
        self.standing: list[Phrase] = []
        # What was done with a hotel that has changed hands since.
        self.overtaken: list[Phrase] = []
        for change in changes:
            for phrase in self._phrases(change):
                self._add(phrase)

    def _add(self, new: Phrase) -> None:
        self.players.setdefault(new.who)
        for old in [old for old in self.standing if old.who.colour == new.who.colour]:
            is_alike = (old.did, old.hotel) == (new.did, new.hotel)
            if is_alike and new.did in TOTALLED and (old.who, old.other) == (new.who, new.other):
                self.standing.remove(old)
                new = new._replace(
                    amount=old.amount + new.amount,
                    times=old.times + new.times,
                    face=new.face if old.face == new.face else Face.APPROVED,
                    before=old.before,
                )
            elif old.did in (Did.DRIVE, Did.GET_DENIED) and is_alike:
                self.standing.remove(old)
            elif old.did in (Did.GET_DENIED, Did.BUILD) and (new.did, new.hotel) == (Did.BUILD, old.hotel):
                self.standing.remove(old)
                new = new._replace(before=old.before) if old.did is Did.BUILD else new
        self.standing.append(new)

    def _change_hands(self, sale: events.HotelTransferred) -> None:
        for old in list(self.standing):
            is_the_sellers = (old.who.colour, old.hotel) == (sale.seller, sale.hotel)
            if is_the_sellers and old.did not in (Did.PAY_RENT, Did.LOSE_TO_BANK):
                self.standing.remove(old)
                self.overtaken.append(old)

    def _settle(self, debtor: Colour | None, amount: int) -> None:
        """A debt that was paid in full is told as its payment."""
        self.standing = [
            old for old in self.standing if (old.who.colour, old.did, old.amount) != (debtor, Did.OWE, amount)
        ]

    def _phrases(self, change: Change) -> Iterator[Phrase]:
        def who(colour: Colour) -> Who:
            return self._seats[colour].who_at(change.version)

        times, face = 1, Face.APPROVED
        for event in change.events:
            match event:
                case events.Acted(action):
                    times = 1
                    face = Face.FREE if isinstance(action, actions.TakeFreeBuilding) else Face.APPROVED
                case events.PlanningRolled(player, hotel, _, Face.DENIED):
                    yield Phrase(who(player), Did.GET_DENIED, hotel)
                case events.PlanningRolled():
                    times, face = event.buildings, event.face
                case events.Built(player, hotel, stage):
                    before, rate = map(self._board.deed(hotel).rent, (stage - times, stage))
                    yield Phrase(
                        who(player), Did.BUILD, hotel, times=times, face=face, before=before, rate=rate
                    )
                case events.HotelTransferred():
                    self._change_hands(event)
                case events.Paid(payer, payee, amount, reason, hotel):
                    if reason in ("rent", "building"):
                        self._settle(payer, amount)
                    yield from _of_payment(
                        event, who(payer) if payer else None, who(payee) if payee else None
                    )
                case _:
                    yield from _of_event(event, who)


def _of_event(event: Event, who: Callable[[Colour], Who]) -> Iterator[Phrase]:
    match event:
        case events.Moved(player, to=space):
            yield Phrase(who(player), Did.DRIVE, space=space)
        case events.Picked(player, hotel):
            yield Phrase(who(player), Did.PICK, hotel)
        case events.EntrancePlaced(player, hotel, space):
            yield Phrase(who(player), Did.ADD_ENTRANCE, hotel, space=space)
        case events.ClaimLapsed(player, "rent" | "salary" as claim, worth):
            yield Phrase(who(player), Did(f"miss-{claim}"), amount=worth)
        case events.DebtOpened(player, _, amount):
            yield Phrase(who(player), Did.OWE, amount=amount)
        case events.PlayerLeft(player, reason):
            yield Phrase(who(player), Did(f"leave-{reason}"))


def _of_payment(paid: events.Paid, payer: Who | None, payee: Who | None) -> Iterator[Phrase]:
    hotel = paid.hotel or ""
    match paid.reason:
        case "land" if payer:
            yield Phrase(payer, Did.TAKE_LAND if payee else Did.BUY_LAND, hotel, payee, paid.amount)
        case "rent" if payer:
            yield Phrase(payer, Did.PAY_RENT, hotel, payee, paid.amount)
        case "salary" if payee:
            yield Phrase(payee, Did.DRAW_SALARY, amount=paid.amount)
        case "auction" if payer:
            yield Phrase(payer, Did.WIN_AUCTION, hotel, payee, paid.amount)
        case "auction" if payee:
            yield Phrase(payee, Did.LOSE_TO_BANK, hotel, amount=paid.amount)
