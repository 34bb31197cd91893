"""The story of a game in figures, from its events alone. Rent always means what was really paid.

Turns are counted as by `Game.turns_played`: each runs from its roll to the next, and turn 0 is the time
before the first.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from engine.events import (
    Acted,
    ClaimLapsed,
    Departure,
    Event,
    NightsRolled,
    Paid,
    PlayerLeft,
    Started,
)
from engine.game import Colour, Game
from engine.record import encode_event, replay

MOST_TURNING_POINTS = 4
# A stay is ruinous if it takes this share of what the guest was worth when the turn began.
RUINOUS_SHARE = 0.2


class PlayerTotals(Struct, frozen=True):
    rent_by_hotel: dict[str, int]
    # The one that earned them most, or failing that the one that they spent most on.
    favourite_hotel: str | None
    # The largest single rent received, or 0.
    best_night: int
    forgotten_claims: int
    # The sum of those claims' rates for one night: the nights were never rolled.
    forgotten_nightly: int

    @property
    def rent_earned(self) -> int:
        return sum(self.rent_by_hotel.values())


class PaidStay(Struct, frozen=True, tag="stay"):
    """`amount` is less than the nights' price if the guest left the game owing the rest."""

    turn: int
    guest: Colour
    owner: Colour
    hotel: str
    nights: int
    amount: int


class Takeover(Struct, frozen=True, tag="takeover"):
    """A hotel with buildings was auctioned. With no buyer, the bank cleared it. `worth` is by the deed."""

    turn: int
    hotel: str
    seller: Colour
    buyer: Colour | None
    price: int
    worth: int


class Exit(Struct, frozen=True, tag="exit"):
    turn: int
    player: Colour
    reason: Departure


class Lead(Struct, frozen=True, tag="lead"):
    """From this turn on, the winner was worth more than anyone else."""

    turn: int
    player: Colour


TurningPoint = PaidStay | Takeover | Exit | Lead


class Earner(Struct, frozen=True):
    """A hotel's rent under all its owners. `stage` is the highest at which it was paid any."""

    hotel: str
    amount: int
    stage: int


class Summary(Struct, frozen=True):
    game: Game
    # Each player's before the first roll, then after every turn: 0 once they have left.
    net_worths: dict[Colour, tuple[int, ...]]
    # The earliest first.
    turning_points: tuple[TurningPoint, ...]
    exits: dict[Colour, Exit]
    costliest_stay: PaidStay | None
    top_earner: Earner | None
    players: dict[Colour, PlayerTotals]

    @property
    def turns(self) -> int:
        return self.game.turns_played

    @property
    def ranking(self) -> tuple[Colour, ...]:
        assert self.game.ending
        return self.game.ending.ranking


def player_totals(events: Iterable[Event]) -> dict[Colour, PlayerTotals]:
    """Each seat's figures, in one pass and with no replay. A tie goes to the hotel that came first."""
    seats: Sequence[Colour] = ()
    payments: list[Paid] = []
    lapses: list[ClaimLapsed] = []
    for event in events:
        match event:
            case Started():
                seats = event.players
            case Paid():
                payments.append(event)
            case ClaimLapsed(claim="rent"):
                lapses.append(event)
    return {colour: _totals_of(colour, payments, lapses) for colour in seats}


def summarise(events: Sequence[Event]) -> Summary:
    """Raises `RecordError` if the events do not replay, and `ValueError` if the game has not ended."""
    games = replay(map(encode_event, events))
    game = next(games)
    worths = {colour: [game.net_worth(colour)] for colour in game.seats}
    story = _Story()
    for after, caused in zip(games, _by_action(events), strict=True):
        turn = after.turns_played
        story.follow(turn, game, caused)
        for colour, history in worths.items():
            # A player who resigns instead of rolling leaves a turn number in which nothing happened.
            history += [history[-1]] * (turn - len(history))
            history[turn:] = [after.net_worth(colour) if after.is_playing(colour) else 0]
        game = after
    if not game.ending:
        raise ValueError("the game has not ended")
    return Summary(
        game=game,
        net_worths={colour: tuple(history) for colour, history in worths.items()},
        turning_points=_turning_points(story, worths, game.ending.ranking[0]),
        exits={departure.player: departure for departure in story.exits},
        costliest_stay=max(story.stays, key=lambda stay: stay.amount, default=None),
        top_earner=max(story.earners.values(), key=lambda earner: earner.amount, default=None),
        players=player_totals(events),
    )


def _totals_of(colour: Colour, payments: Iterable[Paid], lapses: Iterable[ClaimLapsed]) -> PlayerTotals:
    earned, spent, best_night = Counter[str](), Counter[str](), 0
    for paid in payments:
        if paid.hotel and paid.reason == "rent" and paid.payee == colour:
            earned[paid.hotel] += paid.amount
            best_night = max(best_night, paid.amount)
        elif paid.hotel and paid.reason != "rent" and paid.payer == colour:
            spent[paid.hotel] += paid.amount
    rates = [lapse.worth for lapse in lapses if lapse.player == colour]
    favourite = next((hotel for hotel, _ in (earned or spent).most_common(1)), None)
    return PlayerTotals(dict(earned), favourite, best_night, len(rates), sum(rates))


def _by_action(events: Sequence[Event]) -> Iterator[Sequence[Event]]:
    starts = [index for index, event in enumerate(events) if isinstance(event, Acted)]
    return (events[start:end] for start, end in zip(starts, [*starts[1:], len(events)], strict=False))


class _Story:
    """What stands out, gathered action by action."""

    def __init__(self) -> None:
        self.stays: list[PaidStay] = []
        self.takeovers: list[Takeover] = []
        self.exits: list[Exit] = []
        self.earners: dict[str, Earner] = {}
        # One bill is open at a time, so a payment of rent is always for the last nights rolled.
        self._nights = 0

    def follow(self, turn: int, before: Game, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case NightsRolled():
                    self._nights = event.nights
                case Paid(Colour() as guest, Colour() as owner, amount, "rent", str(hotel)):
                    self.stays.append(PaidStay(turn, guest, owner, hotel, self._nights, amount))
                    so_far = self.earners.get(hotel, Earner(hotel, 0, 1))
                    stage = max(so_far.stage, before.hotel(hotel).stage)
                    self.earners[hotel] = Earner(hotel, so_far.amount + amount, stage)
                case Paid(buyer, Colour() as seller, price, "auction", str(hotel)):
                    if (lot := before.hotel(hotel)).stage:
                        self.takeovers.append(Takeover(turn, hotel, seller, buyer, price, before.worth(lot)))
                case PlayerLeft():
                    self.exits.append(Exit(turn, event.player, event.reason))


def _turning_points(
    story: _Story, worths: Mapping[Colour, Sequence[int]], winner: Colour
) -> tuple[TurningPoint, ...]:
    """The chief one of each kind comes before the second of any."""
    ruinous = [
        stay for stay in story.stays if stay.amount >= RUINOUS_SHARE * worths[stay.guest][stay.turn - 1]
    ]
    # Within one turn they are told in this order: the cause, then what it led to.
    kinds: list[Sequence[TurningPoint]] = [
        sorted(ruinous, key=lambda stay: -stay.amount),
        sorted(story.takeovers, key=lambda takeover: -takeover.worth),
        story.exits,
        _lasting_lead(worths, winner),
    ]
    ranked = sorted(
        (rank, order) for order, kind in enumerate(kinds) for rank in range(len(kind[:MOST_TURNING_POINTS]))
    )
    chosen = sorted((kinds[order][rank].turn, order, rank) for rank, order in ranked[:MOST_TURNING_POINTS])
    return tuple(kinds[order][rank] for _, order, rank in chosen)


def _lasting_lead(worths: Mapping[Colour, Sequence[int]], winner: Colour) -> list[Lead]:
    rivals = [history for colour, history in worths.items() if colour != winner]
    behind = [
        turn for turn, worth in enumerate(worths[winner]) if any(rival[turn] >= worth for rival in rivals)
    ]
    turn = max(behind, default=0) + 1
    return [Lead(turn, winner)] if turn < len(worths[winner]) else []
