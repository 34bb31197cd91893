"""The sentence for each event and fact."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import asdict

from bot.table import facts
from bot.table.facts import Change, Note, PricedMove
from bot.table.seats import Who
from bot.ui.views.labels import priced_label
from bot.ui.views.names import Names
from data.catalogue import Catalogue
from engine import actions, events
from engine.board import Board
from engine.events import Event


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
    # Set on the sentence that begins a turn.
    drive: events.Moved | None = None


class Teller:
    """Tells one change, with the names that the seats had then."""

    def __init__(self, board: Board, names: Names, say: Catalogue) -> None:
        self._board = board
        self._names = names
        self._say = say

    def tell(self, change: Change) -> list[Sentence]:
        sentences: list[Sentence] = []
        action: actions.Action | None = None
        for before, fact in pairwise([None, *change.facts]):
            if isinstance(fact, events.Acted):
                action = fact.action
            if isinstance(fact, Note):
                sentences.append(self._of_note(fact))
            elif fact and not isinstance(before, facts.StoppedByModerator):
                sentences += self._of_event(fact, action)
        for started in (fact for fact in change.facts if isinstance(fact, events.Started)):
            rolls = [fact for fact in change.facts if isinstance(fact, events.RolledForFirst)]
            sentences.append(self._sentence("told-first", player=started.first, roll=_best(rolls, started)))
        return self._as_story(sentences) if sum(bool(s.drive) for s in sentences) > 1 else sentences

    def _as_story(self, sentences: list[Sentence]) -> list[Sentence]:
        """Several turns at once: each is its roll and what came of it, or where it led if nothing did."""
        kept = [sentence for sentence in sentences if sentence.weight > Weight.PASSING]
        story: list[Sentence] = []
        for before, sentence, after in zip([None, *kept], kept, [*kept[1:], None], strict=False):
            if drive := sentence.drive:
                if not after or after.drive:
                    details = {"roll": drive.roll, "space": drive.to, "bumps": drive.bumps}
                    story.append(self._sentence("told-drove", Weight.NORMAL, player=drive.player, **details))
            elif before and before.drive:
                text = self._say("told-after-roll", roll=before.drive.roll, what=sentence.text)
                story.append(sentence._replace(text=text))
            else:
                story.append(sentence)
        return story

    def _of_note(self, note: Note) -> Sentence:
        details: dict[str, int | str] = {}
        for name, value in asdict(note).items():
            match value:
                case Who() if name == "former":
                    details[name] = self._names.without_colour(value)
                case Who():
                    details[name] = self._names.of(value)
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
                told = line("told-moved", player=player, roll=roll, space=to, kind=kind, bumps=bumps)
                yield told._replace(drive=event)
            case events.Paid():
                yield from self._of_payment(event)
            case events.PlanningRolled(player, hotel, count, face, cost):
                yield line(f"told-planning-{face}", player=player, hotel=hotel, count=count, cost=cost)
            case events.Built(player, hotel, stage) if isinstance(action, actions.TakeFreeBuilding):
                rate = self._board.deed(hotel).rent(stage)
                yield line("told-free-building", player=player, hotel=hotel, rate=rate)
            case events.EntrancePlaced(player, hotel, space):
                bought = isinstance(action, actions.BuyEntrance)
                key, price = (
                    "told-entrance" if bought else "told-free-entrance",
                    self._board.deed(hotel).entrance,
                )
                yield line(key, player=player, hotel=hotel, space=space, price=price)
            case events.NightsRolled(player, hotel, nights, rate):
                yield line("told-nights", player=player, hotel=hotel, nights=nights, amount=nights * rate)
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
        """Rent, buildings and entrances are told with the die or the square that they came from."""
        sides = {"player": paid.payer, "other": paid.payee, "hotel": paid.hotel, "amount": paid.amount}
        known = {name: value for name, value in sides.items() if value}
        match paid.reason:
            case "land":
                key = "told-land-taken" if paid.payee else "told-land-bought"
            case "auction":
                key = "told-sold" if paid.payer else "told-sold-to-bank"
            case "salary" | "facilities":
                key = f"told-{paid.reason}"
            case _:
                return
        yield self._sentence(key, Weight.NORMAL, **known)

    def _sentence(self, key: str, weight: Weight = Weight.NORMAL, /, **details: int | str) -> Sentence:
        return Sentence(self._names.phrase(key, **details), weight)


def _best(rolls: list[events.RolledForFirst], started: events.Started) -> int:
    return [thrown.roll for thrown in rolls if thrown.player == started.first][-1]
