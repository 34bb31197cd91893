"""A person's totals and rating in one server. Field names are the stored format."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import PlackettLuce

from bot.league.outcome import Outcome, holders_in_order
from bot.table.result import Placing, Result
from bot.table.seats import Computer, Seat, Who

MODEL = PlackettLuce()
# Shown ratings are openskill's cautious estimate, scaled so that a newcomer has 1,000.
FIRST_RATING, RATING_SCALE = 1_000, 40


class Standing(Struct, frozen=True):
    name: str = ""
    games: int = 0
    wins: int = 0
    league_games: int = 0
    league_wins: int = 0
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    rent_by_hotel: dict[str, int] = {}
    best_night: int = 0
    forgotten_claims: int = 0
    forgotten_nightly: int = 0
    # By level: how many computers they have finished ahead of, and behind.
    ahead_of: dict[str, int] = {}
    behind: dict[str, int] = {}
    # Rated games in which they beat everyone else who was rated, though the winner was another.
    league_leads: int = 0

    @property
    def rating(self) -> int:
        return round(FIRST_RATING + RATING_SCALE * MODEL.rating(self.mu, self.sigma).ordinal())

    @property
    def favourite_hotel(self) -> str | None:
        """The one that has earned them most."""
        return max(sorted(self.rent_by_hotel), key=self.rent_by_hotel.__getitem__, default=None)


class Gain(Struct, frozen=True, omit_defaults=True):
    """What one game adds to a person's statistics."""

    rent_by_hotel: dict[str, int] = {}
    best_night: int = 0
    forgotten_claims: int = 0
    forgotten_nightly: int = 0
    ahead_of: dict[str, int] = {}
    behind: dict[str, int] = {}


def gains_of(outcome: Outcome, seats: Sequence[Seat]) -> list[Gain]:
    """In the order of the result's placings."""
    return [
        Gain(
            dict(totals.rent_by_hotel),
            totals.best_night,
            totals.forgotten_claims,
            totals.forgotten_nightly,
            *_against_computers(placing, outcome.result, seats),
        )
        for placing, totals in zip(outcome.result.placings, outcome.totals, strict=True)
    ]


def after_game(standings: Sequence[Standing], gains: Sequence[Gain], result: Result) -> list[Standing]:
    """The standings of the result's people, in the order of its placings, once it has counted."""
    counted = [_after_gain(*each) for each in zip(standings, gains, result.placings, strict=True)]
    return after_rating(counted, result)


def after_rating(standings: Sequence[Standing], result: Result) -> list[Standing]:
    """The part of a result that a season counts too."""
    counted, placings = list(standings), result.placings
    if not (rated := result.rated):
        return counted
    places = [place for place, placing in enumerate(placings) if placing in rated]
    teams = [[MODEL.rating(standings[place].mu, standings[place].sigma)] for place in places]
    ratings = MODEL.rate(teams, ranks=[float(placings[place].rank) for place in places])
    for place, [rating] in zip(places, ratings, strict=True):
        standing, placing = counted[place], placings[place]
        counted[place] = replace(
            standing,
            mu=rating.mu,
            sigma=rating.sigma,
            league_games=standing.league_games + 1,
            league_wins=standing.league_wins + placing.won,
            league_leads=standing.league_leads + (placing == rated[0] and not placing.won),
        )
    return counted


def _after_gain(standing: Standing, gain: Gain, placing: Placing) -> Standing:
    return replace(
        standing,
        # The one in the standings is refreshed whenever they are seen, so it is never the older.
        name=standing.name or placing.person.name,
        games=standing.games + 1,
        wins=standing.wins + placing.won,
        rent_by_hotel=_sum(standing.rent_by_hotel, gain.rent_by_hotel),
        best_night=max(standing.best_night, gain.best_night),
        forgotten_claims=standing.forgotten_claims + gain.forgotten_claims,
        forgotten_nightly=standing.forgotten_nightly + gain.forgotten_nightly,
        ahead_of=_sum(standing.ahead_of, gain.ahead_of),
        behind=_sum(standing.behind, gain.behind),
    )


def _sum(counts: dict[str, int], more: dict[str, int]) -> dict[str, int]:
    return counts | {key: counts.get(key, 0) + count for key, count in more.items() if count}


def _against_computers(
    placing: Placing, result: Result, seats: Sequence[Seat]
) -> tuple[dict[str, int], dict[str, int]]:
    """Those that they finished ahead of, and behind."""
    if not result.winner or placing.exclusion:
        return {}, {}
    order = [holder.who for holder in holders_in_order(result, seats)]
    place = order.index(Who(placing.person, placing.colour))
    ahead_of, behind = Counter[str](), Counter[str]()
    for seat in seats:
        if isinstance(seat.occupant, Computer) and not seat.former:
            is_ahead = place < order.index(Who(seat.occupant, seat.colour))
            (ahead_of if is_ahead else behind)[seat.occupant.strategy] += 1
    return dict(ahead_of), dict(behind)
