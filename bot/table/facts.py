"""What happened at a table, beside the game's own events. Tags and field names are the stored format.

A fact holds its people and figures as they were, so telling it needs nothing from today's table.
Its message is `noted-<tag>`, whose variables are its fields.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from bot.table.seats import FORGOTTEN, Person, Who
from bot.table.timers import Pace
from engine.actions import BuyLand, Move, Sell
from engine.events import Event
from engine.game import Colour, Game
from engine.rules.auction import floor_price
from engine.rules.prices import price


class PricedMove(Struct, frozen=True):
    """A move, with what its button said of it."""

    move: Move
    price: int
    takes_from_a_rival: bool
    # Where the bidding for a lot starts, if that is not its land price.
    reserve: int | None = None


def priced(game: Game, move: Move) -> PricedMove:
    is_takeover = isinstance(move, BuyLand) and game.hotel(move.hotel).owner is not None
    reserve = floor_price(game, move.hotel) if isinstance(move, Sell) and game.rules.reserve_price else None
    return PricedMove(move, price(game, move), is_takeover, reserve)


class Note(Struct, frozen=True):
    @property
    def people(self) -> Iterator[Person]:
        named = (person for field in astuple(self) if isinstance(field, Who) for person in field.people)
        return (person for person in named if person != FORGOTTEN)


class PlayerNote(Note, frozen=True):
    """Something that one person did, or that happened to them."""

    player: Who


class Removed(PlayerNote, frozen=True, tag="removed"):
    other: Who


class SeatsOpened(PlayerNote, frozen=True, tag="seats-opened"):
    pass


class Invited(PlayerNote, frozen=True, tag="invited"):
    friend: Who


class LobbyReady(PlayerNote, frozen=True, tag="lobby-ready"):
    """`player` did what the others were waiting for."""


class LobbyFull(PlayerNote, frozen=True, tag="lobby-full"):
    pass


class LobbyClosed(PlayerNote, frozen=True, tag="lobby-closed"):
    pass


class LobbyExpired(Note, frozen=True, tag="lobby-expired"):
    pass


class TimedOut(PlayerNote, frozen=True, tag="timed-out"):
    pass


class WentAway(PlayerNote, frozen=True, tag="away"):
    pass


class CameBack(PlayerNote, frozen=True, tag="back"):
    pass


class Reminded(Note, frozen=True, tag="reminder"):
    pass


class Undone(PlayerNote, frozen=True, tag="undone"):
    move: PricedMove
    # The version whose events no longer stand.
    version: int


class Paused(PlayerNote, frozen=True, tag="paused"):
    pass


class Resumed(PlayerNote, frozen=True, tag="resumed"):
    pass


class SeatOffered(PlayerNote, frozen=True, tag="offered"):
    friend: Who


class OfferDeclined(PlayerNote, frozen=True, tag="offer-declined"):
    friend: Who


class OfferWithdrawn(PlayerNote, frozen=True, tag="offer-withdrawn"):
    friend: Who


class HandedOver(PlayerNote, frozen=True, tag="handed-over"):
    """`player` is the seat's new holder."""

    former: Who


class GotOut(PlayerNote, frozen=True, tag="got-out"):
    """`player` left a shared car to `other`."""

    other: Who


class StopProposed(PlayerNote, frozen=True, tag="stop-proposed"):
    pass


class StopAgreed(PlayerNote, frozen=True, tag="stop-agreed"):
    pass


class PlayedOn(PlayerNote, frozen=True, tag="played-on"):
    pass


class VoteLapsed(Note, frozen=True, tag="vote-lapsed"):
    pass


class VoteExpired(Note, frozen=True, tag="vote-expired"):
    pass


class PaceProposed(PlayerNote, frozen=True, tag="pace-proposed"):
    pace: Pace


class PaceKept(PlayerNote, frozen=True, tag="pace-kept"):
    pass


class PaceChanged(Note, frozen=True, tag="pace-changed"):
    pace: Pace


class LanguageChanged(PlayerNote, frozen=True, tag="language-changed"):
    language: str


class Untold(Note, frozen=True):
    """It has no sentence in the story."""


class MadeFor(Untold, frozen=True, tag="made-for"):
    """The next action was made for a person, and was no choice of theirs."""


class Began(Untold, frozen=True, tag="began"):
    player: Who


class LeftOut(Untold, frozen=True, tag="left-out"):
    """The game began before they had taken the seat that they were asked to."""

    player: Who


class Predicted(Untold, frozen=True, tag="predicted"):
    player: Who
    winner: Colour
    turn: int


class StoppedByModerator(PlayerNote, frozen=True, tag="moderator-stopped"):
    pass


class FinishAsked(PlayerNote, frozen=True, tag="finish-asked"):
    pass


class StoppedByHost(Note, frozen=True, tag="host-stopped"):
    pass


class Abandoned(Note, frozen=True, tag="abandoned"):
    pass


class TimeCalled(Note, frozen=True, tag="time-called"):
    pass


class ClosingSoon(Note, frozen=True, tag="closing-soon"):
    days: int


class TimeRunningOut(Note, frozen=True, tag="time-running-out"):
    """The tournament will soon end the game."""


class SetAside(Note, frozen=True, tag="set-aside"):
    pass


def kinds_of(base: type[Note]) -> Iterator[type[Note]]:
    """Those that can be stored, which are the ones with a tag."""
    for kind in base.__subclasses__():
        yield from [kind] if kind.__struct_config__.tag else kinds_of(kind)


# An event names a colour. `Seat.who_at` says who held it at the version that stored the event.
Fact = Event | Note


class Change(NamedTuple):
    """What was stored with one version of a table, in the order that it happened."""

    version: int
    facts: list[Fact]

    @property
    def events(self) -> list[Event]:
        return [fact for fact in self.facts if not isinstance(fact, Note)]
