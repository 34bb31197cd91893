"""The sentence for each event and fact."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from msgspec.structs import asdict

from bot.table import facts
from bot.table.facts import Change, Note, PricedMove
from bot.table.seats import Who
from bot.table.timers import Pace
from bot.views.labels import priced_label
from bot.views.names import Names
from data.catalogue import Catalogue, name_of
from engine import actions, events
from engine.board import Board
from engine.events import Event
from engine.game import Colour


class Weight(IntEnum):
    """How long a sentence stays: until the turn ends, in history, or always."""

    PASSING = 1
    NORMAL = 2
    LASTING = 3


# Any other is normal.
WEIGHTS: dict[type[Note], Weight] = {facts.Reminded: Weight.PASSING, facts.FinishAsked: Weight.LASTING}


class Sentence(NamedTuple):
    text: str
    weight: Weight = Weight.NORMAL


class Teller:
    """Tells one change, with the names that the seats had then."""

    def __init__(self, board: Board, names: Names, say: Catalogue) -> None:
        self._board = board
        self._names = names
        self._say = say

    def tell(self, change: Change) -> list[Sentence]:
        sentences: list[Sentence] = []
        action: actions.Action | None = None
        happened = [fact for fact in change.facts if not isinstance(fact, facts.Untold)]
        for before, fact, after in zip([None, *happened], happened, [*happened[1:], None], strict=False):
            if isinstance(fact, events.Acted):
                action = fact.action
            match before, fact, after:
                case _, Note(), _:
                    sentences.append(self.of_note(fact))
                case _, events.Started(), _ if opening := self.opening(change):
                    sentences.append(opening)
                case _, events.NightsRolled(player, hotel, nights), events.Paid(_, Colour() as owner, amount):
                    details = {"player": player, "other": owner, "hotel": hotel, "die": self._die(nights)}
                    sentences.append(self._sentence("told-stay", nights=nights, amount=amount, **details))
                case _, events.Built(_, hotel, stage), _ if isinstance(
                    action, actions.Build | actions.BuyFacilities
                ):
                    added = action.buildings if isinstance(action, actions.Build) else 1
                    was, rate = map(self._board.deed(hotel).rent, (stage - added, stage))
                    if rate > was:
                        sentences[-1] = Sentence(
                            self._say("told-new-rent", told=sentences[-1].text, rate=rate)
                        )
                case events.NightsRolled() | events.PlanningRolled() | events.Built(), events.Paid(), _:
                    pass
                case facts.StoppedByModerator(), _, _:
                    pass
                case _ if not isinstance(fact, Note):
                    sentences += self._of_event(fact, action)
        return sentences

    def opening(self, change: Change) -> Sentence | None:
        for started in (fact for fact in change.facts if isinstance(fact, events.Started)):
            rolls = {f.player: f.roll for f in change.facts if isinstance(f, events.RolledForFirst)}
            return self._sentence("told-first", player=started.first, roll=rolls[started.first])
        return None

    def of_note(self, note: Note) -> Sentence:
        details: dict[str, int | str] = {}
        for name, value in asdict(note).items():
            match value:
                case Who() if name == "former":
                    details[name] = self._names.without_colour(value)
                case Who():
                    details[name] = self._names.of(value)
                case str() if name == "language":
                    details[name] = name_of(value)
                case Pace():
                    details[name] = self._say(f"pace-{value}")
                case PricedMove():
                    details[name] = priced_label(value, self._board, self._say)
                case _:
                    details[name] = value
        text = self._say(f"noted-{note.__struct_config__.tag}", **details)
        return Sentence(text, WEIGHTS.get(type(note), Weight.NORMAL))

    def _of_event(self, event: Event, action: actions.Action | None) -> Iterator[Sentence]:
        line = self._sentence
        match event:
            case events.Moved(player, roll, to, bumps):
                kind = self._say(f"space-{self._board.space(to).kind}")
                yield line(
                    "told-moved",
                    player=player,
                    die=self._die(roll),
                    roll=roll,
                    space=to,
                    kind=kind,
                    bumps=bumps,
                )
            case events.Picked(player=player, hotel=hotel, price=price):
                yield line("told-picked", player=player, hotel=hotel, price=price)
            case events.Paid():
                yield from self._of_payment(event)
            case events.PlanningRolled(player, hotel, count, face, cost):
                die = self._names.icon(f"planning_{face}")
                yield line(
                    f"told-planning-{face}", player=player, die=die, hotel=hotel, count=count, cost=cost
                )
            case events.Built(player, hotel, stage) if isinstance(action, actions.TakeFreeBuilding):
                rate = self._board.deed(hotel).rent(stage)
                yield line("told-free-building", player=player, hotel=hotel, rate=rate)
            case events.EntrancePlaced(player, hotel, space):
                bought = isinstance(action, actions.BuyEntrance)
                key = "told-entrance" if bought else "told-free-entrance"
                price = self._board.deed(hotel).entrance
                yield line(key, player=player, hotel=hotel, space=space, price=price)
            case events.NightsRolled(player, hotel, nights, rate):
                yield line(
                    "told-nights",
                    player=player,
                    die=self._die(nights),
                    hotel=hotel,
                    nights=nights,
                    amount=nights * rate,
                )
            case events.ClaimLapsed(player, claim, worth, hotels) if worth or hotels:
                listed = self._say.listing([self._say.hotel(hotel) for hotel in hotels]) if hotels else ""
                yield line(f"told-lost-{claim}", player=player, worth=worth, hotels=listed)
            case events.BidPlaced(player, amount):
                yield line("told-bid", Weight.PASSING, player=player, amount=amount)
            case events.Acted(actions.Pass(player)):
                yield line("told-pass", Weight.PASSING, player=player)
            case events.Acted(actions.EndTurn(player)):
                yield line("told-end-turn", Weight.PASSING, player=player)
            case events.Acted(actions.ClaimRent(player)):
                yield line("told-rent-claimed", Weight.PASSING, player=player)
            case events.Acted(actions.Stop()):
                yield line("told-stopped", Weight.LASTING)
            case events.AuctionVoided(hotel):
                yield line("told-auction-void", hotel=hotel)
            case events.PlayerLeft(player, reason):
                yield line(f"told-{reason}", Weight.LASTING, player=player)

    def _of_payment(self, paid: events.Paid) -> Iterator[Sentence]:
        """A bill that is paid at once is told with its die, and an entrance with its square."""
        sides = {"player": paid.payer, "other": paid.payee, "hotel": paid.hotel, "amount": paid.amount}
        known = {name: value for name, value in sides.items() if value}
        match paid.reason:
            case "land":
                key = "told-land-taken" if paid.payee else "told-land-bought"
            case "auction":
                key = "told-sold" if paid.payer else "told-sold-to-bank"
            case "salary" | "facilities" | "rent" | "building":
                key = f"told-{paid.reason}"
            case _:
                return
        yield self._sentence(key, Weight.NORMAL, **known)

    def _die(self, pips: int) -> str:
        return self._names.icon(f"die_{pips}")

    def _sentence(self, key: str, weight: Weight = Weight.NORMAL, /, **details: int | str) -> Sentence:
        return Sentence(self._names.phrase(key, **details), weight)
