"""Points for a game, and the standings that they add up to."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.league.tournament.model import Outcome, Score, Tournament, Won
from bot.table.result import Placing, Result
from engine.game import Colour

# By the number of people at the table. Every size has the same average, so none is the better draw.
POINTS = {4: (7, 5, 3, 1), 3: (7, 4, 1), 2: (7, 1)}
AVERAGE, FOR_LEAVING_EARLY = 4, 1
# Whoever has left the tournament ranks behind whoever stayed, whatever they had scored.
BEHIND = {"in": 0, "no-show": 0, "withdrew": 1, "removed": 2}


class Total(NamedTuple):
    entrant: int
    points: int
    wins: int
    worth: int


def scores_of(players: Sequence[int], result: Result) -> tuple[Score, ...]:
    """The best first. `players` are those drawn for the table, who took the colours in order."""
    by_colour, placings = dict(zip(Colour, players, strict=False)), _first_holders(result)
    worths = {finish.colour: finish.worth for finish in result.order if finish.worth is not None}
    stayed = [c for c in by_colour if c in placings and c in worths and not placings[c].until]
    scoring = [
        colour
        for colour, placing in placings.items()
        if colour in by_colour and not placing.was_absent and (colour in stayed or not placing.exclusion)
    ]
    # Net worth says nothing until everyone has had a turn.
    if result.winner or result.turns > len(result.order):
        scores = [
            Score(by_colour[c], points, placings[c].won, worths[c] if c in stayed else 0, c in stayed)
            for c, points in zip(scoring, POINTS[len(players)], strict=False)
        ]
    else:
        scores = [Score(by_colour[c], AVERAGE) for c in stayed if c in scoring]
        scores += (Score(by_colour[c], FOR_LEAVING_EARLY, stayed=False) for c in scoring if c not in stayed)
    return (*scores, *(Score(by_colour[c], 0, stayed=c in stayed) for c in by_colour if c not in scoring))


def unplayed(players: Sequence[int], still_in: Collection[int]) -> tuple[Score, ...]:
    """For a table that has no result."""
    scores = (Score(player, AVERAGE) for player in players if player in still_in)
    return (*scores, *(Score(player, 0, stayed=False) for player in players if player not in still_in))


def no_shows(players: Sequence[int], result: Result) -> list[int]:
    absent = {placing.colour for placing in _first_holders(result).values() if placing.was_absent}
    return [player for colour, player in zip(Colour, players, strict=False) if colour in absent]


def outcome_of(scores: Sequence[Score], result: Result) -> Outcome:
    if not result.winner:
        return "stopped"
    if scores[0].won:
        return "won"
    return "finished" if any(placing.won for placing in result.placings) else "computer-won"


def _first_holders(result: Result) -> dict[Colour, Placing]:
    """The best first."""
    return {placing.colour: placing for placing in result.placings if placing.exclusion != "took-over"}


def standings(tournament: Tournament) -> list[Total]:
    """By points, wins, net worth and order of signing up. The final earns no points: it decides the top."""
    seated = {player for each in tournament.rounds for match in each.matches for player in match.players}
    rounds = [each for each in tournament.rounds if not each.is_final]
    scores = [score for each in rounds for match in each.matches for score in match.scores or ()]
    totals = {}
    for number in sorted({*seated, *tournament.still_in}):
        own = [score for score in scores if score.entrant == number]
        totals[number] = Total(
            number, sum(s.points for s in own), sum(s.won for s in own), sum(s.worth for s in own)
        )
    if isinstance(tournament.phase, Won):
        return [totals[number] for number in tournament.phase.order]
    behind = [BEHIND[entrant.status] for entrant in tournament.entrants]
    return sorted(totals.values(), key=lambda t: (behind[t.entrant], -t.points, -t.wins, -t.worth))
