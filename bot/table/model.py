"""A table and its phases. Field names are the stored format."""

from collections.abc import Iterable, Mapping, Sequence, Set
from datetime import datetime
from functools import cached_property
from typing import Self

from msgspec import Struct

from bot.table import chores
from bot.table.places import Place
from bot.table.result import Result
from bot.table.seats import FORGOTTEN, Computer, Person, Reservation, Seat, Who
from bot.table.terms import Terms, terms_of
from bot.table.timers import LIVE_OFFER_STANDS, Countdown, Pace, Timer
from data.catalogue import DEFAULT_LANGUAGE
from engine.actions import Move
from engine.game import Auction, Colour, Game
from engine.house_rules import CLASSIC, HouseRules
from engine.legal import waiting_for
from engine.players.caretaker import careful_move

TIMEOUTS_UNTIL_AWAY = 2
# Players who can afford nothing have no choices, and would have their dice rolled for ever.
MOST_TURNS_UNATTENDED = 40
MOST_VERSIONS_RETOLD = 80


class Options(Struct, frozen=True):
    """What the lobby chose, beside the house rules, which the game holds."""

    pace: Pace = Pace.LIVE
    # None until someone chooses, or the game begins.
    hints: bool | None = None
    language: str = DEFAULT_LANGUAGE
    # Set when a game between people begins with hints. An earlier release rated such games.
    is_unrated_for_hints: bool = False


class TournamentRound(Struct, frozen=True):
    """The round of a tournament that a table is played for."""

    tournament_id: int
    # Where the tournament's standings are.
    channel_id: int
    # It counts from 1. `rounds` are those planned before the final.
    number: int
    rounds: int
    is_final: bool
    # How many entrants were drawn for this table. They took the colours in order.
    entrants: int
    pace: Pace
    ends_at: datetime


class MaxBid(Struct, frozen=True):
    # Counts the game's auctions from 1.
    lot: int
    amount: int


class Attendance(Struct, frozen=True, omit_defaults=True):
    """How the person who holds a seat has played it."""

    # In a row: any move of one's own clears them.
    timeouts: int = 0
    pauses: int = 0
    has_moved: bool = False
    # The table's version at their last move, from which the story is told to them.
    acted_at: int = 0
    # None is the pace's own default.
    auto_roll: bool | None = None
    # It is in no event, so no other person and no computer can learn it.
    max_bid: MaxBid | None = None
    # The drive after which they said that the next roll need not wait for their claims.
    declined_after: int | None = None
    # By post, a time-out gives up the rest of the turn, so that it costs the others one wait.
    has_missed_turn: bool = False
    # The hotels whose facilities they have turned down. Their turn no longer waits for these.
    declined_facilities: tuple[str, ...] = ()


class HeldRoll(Struct, frozen=True):
    """A roll that was asked for during a grace, at the table's version `since`."""

    player: Colour
    turn: int
    since: int


class Undoable(Struct, frozen=True):
    """The game and its timers as they were before the last move, which was stored as `version`."""

    move: Move
    version: int
    game: Game
    grace: Timer | None
    countdown: Countdown | None


class SeatOffer(Struct, frozen=True):
    colour: Colour
    friend: Person
    since: int


class StopVote(Struct, frozen=True):
    # The table's version when the vote opened, so that an old button cannot count in a new vote.
    number: int
    agreed: tuple[Colour, ...]
    players_out: int
    # Settling sets it.
    lapses_at: datetime | None = None


class PaceVote(Struct, frozen=True):
    # The version that stored its opening.
    number: int
    pace: Pace
    agreed: tuple[Colour, ...]
    opened_at: datetime

    def is_stale(self, now: datetime) -> bool:
        """Someone who offered to play live a while ago may have gone since."""
        return self.pace is Pace.LIVE and now - self.opened_at > LIVE_OFFER_STANDS


class Wins(Struct, frozen=True):
    person: Person
    count: int


class Lobby(Struct, frozen=True, tag="lobby"):
    opener: Person
    rules: HouseRules = CLASSIC
    # In a rematch, the table that it follows, and those who have yet to confirm.
    rematch_of: int | None = None
    invited: tuple[Reservation, ...] = ()
    # Whether nobody else may take the colours of those invited.
    keeps_seats: bool = False
    # Set once someone has chosen rules under which people make their own claims.
    claims_by_hand: bool = False

    @property
    def house_rules(self) -> HouseRules:
        return self.rules


class Playing(Struct, frozen=True, omit_defaults=True, tag="playing"):
    game: Game
    attendance: dict[Colour, Attendance] = {}
    paused_by: Who | None = None
    countdown: Countdown | None = None
    # The next roll waits for people's claims.
    grace: Timer | None = None
    # Those whom it gives a whole decision's time.
    deciding: tuple[Colour, ...] = ()
    computer_pause: Timer | None = None
    held_roll: HeldRoll | None = None
    undoable: Undoable | None = None
    offers: tuple[SeatOffer, ...] = ()
    stop_vote: StopVote | None = None
    pace_vote: PaceVote | None = None
    has_changed_pace: bool = False
    # Those who have predicted the winner. What they said is a fact.
    have_predicted: tuple[Person, ...] = ()
    # The turn in which one of its people last did something.
    attended_in: int | None = None
    # In a daily game, how many dice each stream has given.
    rolled: dict[str, int] = {}
    # When each player who is on holiday will be back.
    holidays: dict[Colour, datetime] = {}

    @property
    def clock(self) -> Timer | None:
        """The time that those awaited have."""
        return self.grace if self.deciding else self.countdown

    @property
    def claims_by_hand(self) -> bool:
        """As in a lobby. A game that has changed its pace chose nothing with the new pace in mind."""
        return not self.has_changed_pace or self.game.rules.sharp_eyes

    def attendance_of(self, colour: Colour) -> Attendance:
        return self.attendance.get(colour, Attendance())

    def is_away(self, colour: Colour) -> bool:
        return self.attendance_of(colour).timeouts >= TIMEOUTS_UNTIL_AWAY


class Shelved(Struct, frozen=True, tag="shelved"):
    """A game that has given up its channel, and can be resumed in another."""

    game: Game
    attendance: dict[Colour, Attendance]
    have_predicted: tuple[Person, ...] = ()
    has_changed_pace: bool = False

    @classmethod
    def of(cls, play: Playing) -> Self:
        return cls(play.game, play.attendance, play.have_predicted, play.has_changed_pace)

    def resumed(self) -> Playing:
        return Playing(
            self.game,
            self.attendance,
            have_predicted=self.have_predicted,
            has_changed_pace=self.has_changed_pace,
        )


class Over(Struct, frozen=True, tag="over"):
    game: Game
    result: Result


class Cancelled(Struct, frozen=True, tag="cancelled"):
    """A lobby that closed with no game."""


Phase = Lobby | Playing | Shelved | Over | Cancelled


class Table(Struct, frozen=True, dict=True):
    id: int
    place: Place
    options: Options
    seats: tuple[Seat, ...]
    phase: Phase
    # When one of its players last did something, or the end of a holiday that it has waited for.
    active_at: datetime
    # Its times allow for any downtime before this.
    changed_at: datetime
    # When it next changes by itself.
    deadline: datetime | None = None
    # When its players were last told that it will soon be stopped.
    warned_at: datetime | None = None
    # The store counts it up, and saves a table only over the version that was read.
    version: int = 0
    tournament: TournamentRound | None = None
    # Since when a tournament's game has not been running.
    still_since: datetime | None = None
    # In a rematch between two people, their score before this game.
    earlier_wins: tuple[Wins, ...] = ()

    @cached_property
    def game(self) -> Game | None:
        return None if isinstance(self.phase, Lobby | Cancelled) else self.phase.game

    @property
    def is_closed(self) -> bool:
        return isinstance(self.phase, Over | Cancelled)

    @cached_property
    def terms(self) -> Terms:
        is_alone = bool(self.computers) and len(self.user_ids) == 1
        # Unless the lobby has chosen, only someone who plays alone against computers has them.
        has_hints = is_alone if self.options.hints is None else self.options.hints
        round_pace = self.tournament.pace if self.tournament else None
        return terms_of(self.place, self.options.pace, round_pace, has_hints)

    @property
    def plays_on_at_once(self) -> bool:
        """Whoever is out wants the result, and a private game can be shown only in answer to a click."""
        if not isinstance(play := self.phase, Playing):
            return False
        if not self.terms.is_private:
            is_someone_out = len(self.computers) < len(self.seats)
            return self.terms.is_casual and not self.people and is_someone_out
        return not self.people or (play.computer_pause is not None and not play.grace)

    @cached_property
    def is_running(self) -> bool:
        """A game does not play on in a pause, or to an empty room."""
        return isinstance(self.phase, Playing) and not self.phase.paused_by and bool(self.present)

    # A click asks for the cached ones dozens of times.
    @cached_property
    def people(self) -> Mapping[Colour, Person]:
        """The cars that people hold and that are not yet out, each with its first person."""
        out = game.out if (game := self.game) else ()
        return {
            s.colour: s.occupant for s in self.seats if isinstance(s.occupant, Person) and s.colour not in out
        }

    @property
    def away(self) -> list[Colour]:
        """The people whose seats the computer is keeping."""
        return list(filter(self.phase.is_away, self.people)) if isinstance(self.phase, Playing) else []

    @cached_property
    def present(self) -> Mapping[Colour, Person]:
        if not isinstance(play := self.phase, Playing):
            return self.people
        return {colour: person for colour, person in self.people.items() if not play.is_away(colour)}

    @cached_property
    def awaited(self) -> Sequence[Colour]:
        """Those present whose choice the game is waiting for."""
        play = self.phase
        if not isinstance(play, Playing) or play.paused_by:
            return []
        present, waited_for = self.present, [] if play.held_roll and play.grace else waiting_for(play.game)
        return [*(c for c in waited_for if c in present and not self.move_made_for(c)), *play.deciding]

    @property
    def reader(self) -> Colour | None:
        """Of those awaited, whoever has missed most. Bidders at a live table have missed nothing."""
        play, awaited = self.phase, self.awaited
        if not isinstance(play, Playing) or (len(awaited) > 1 and self.terms.is_watched):
            return None
        return min(awaited, key=lambda colour: play.attendance_of(colour).acted_at, default=None)

    def story_since(self, reader: Colour | None) -> int:
        """The version from which this player has yet to be told what happened."""
        if not isinstance(play := self.phase, Playing) or not reader:
            return self.version
        return max(play.attendance_of(reader).acted_at, self.version - MOST_VERSIONS_RETOLD)

    @property
    def yet_to_agree_on_pace(self) -> list[Colour]:
        vote = self.phase.pace_vote if isinstance(self.phase, Playing) else None
        return [colour for colour in self.present if colour not in vote.agreed] if vote else []

    @property
    def yet_to_agree(self) -> list[Colour]:
        """Those present whom a vote to stop is waiting for."""
        vote = self.phase.stop_vote if isinstance(self.phase, Playing) else None
        return [colour for colour in self.present if colour not in vote.agreed] if vote else []

    @property
    def has_a_shared_car(self) -> bool:
        """Or had one when the game began."""
        return any(seat.was_shared for seat in self.seats)

    @property
    def computers(self) -> dict[Colour, str]:
        return {s.colour: s.occupant.strategy for s in self.seats if isinstance(s.occupant, Computer)}

    @cached_property
    def holder_ids(self) -> Set[int]:
        """Everyone who has a seat, or has had one in this game."""
        holders = (p for seat in self.seats for p in (*seat.people, *(f.person for f in seat.leavers)))
        return {person.id for person in holders} - {FORGOTTEN.id}

    @cached_property
    def user_ids(self) -> Set[int]:
        """Everyone whose id is anywhere in this table."""
        others: list[Person] = []
        match self.phase:
            case Lobby(opener=opener, invited=invited):
                others = [opener, *(reservation.person for reservation in invited)]
            case Playing(offers=offers):
                others = [offer.friend for offer in offers]
        return (self.holder_ids | {person.id for person in others}) - {FORGOTTEN.id}

    def rolls_for(self, colour: Colour) -> bool:
        """Whether this person has their dice rolled for them, and a sole free gift taken."""
        chosen = self.phase.attendance_of(colour).auto_roll if isinstance(self.phase, Playing) else None
        return self.terms.is_by_post if chosen is None else chosen

    def move_made_for(self, colour: Colour) -> Move | None:
        """What the table does for a person who is present and whom the game waits for, if it need not ask."""
        if not isinstance(play := self.phase, Playing):
            return None
        game, attendance = play.game, play.attendance_of(colour)
        if (
            isinstance(game.bill, Auction)
            and attendance.max_bid
            and attendance.max_bid.lot == game.auctions_opened
        ):
            return chores.bid_up_to(game, game.bill, colour, attendance.max_bid.amount)
        if attendance.has_missed_turn:
            return careful_move(game, colour)
        is_attended = game.turn.number - (play.attended_in or game.turn.number) < MOST_TURNS_UNATTENDED
        return chores.chore(game, colour) if is_attended and self.rolls_for(colour) else None

    def has_player(self, user_id: int) -> bool:
        """Whether they are still in the game, or have a say in the lobby."""
        is_opener = isinstance(self.phase, Lobby) and self.phase.opener.id == user_id
        return is_opener or self.colour_of(user_id) in self.people

    def seat(self, colour: Colour) -> Seat:
        return next(seat for seat in self.seats if seat.colour == colour)

    def colour_of(self, user_id: int) -> Colour | None:
        return next((seat.colour for seat in self.seats if seat.holds(user_id)), None)

    def people_in(self, colours: Iterable[Colour]) -> list[Person]:
        """Both people of a shared car are among them."""
        return [person for colour in colours for person in self.seat(colour).people]
