"""Points for a game, and the standings that they add up to."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.league.tournament.model import Score, Tournament, Won
from bot.table.result import Result
from engine.game import Colour

# By the number of people at the table. Every size has the same average, so none is the better draw.
POINTS = {4: (7, 5, 3, 1), 3: (7, 4, 1), 2: (7, 1)}
AVERAGE = 4


class Total(NamedTuple):
    entrant: int
    points: int
    wins: int
    worth: int


def scores_of(players: Sequence[int], result: Result | None) -> tuple[Score, ...]:
    """The best first. Only someone who was not there scores nothing."""
    if not result:
        return tuple(Score(player, AVERAGE) for player in players)
    by_colour = dict(zip(Colour, players, strict=False))
    worths = {finish.colour: finish.worth or 0 for finish in result.order}
    present = [
        p
        for p in result.placings
        if p.colour in by_colour and p.exclusion != "took-over" and not p.was_absent
    ]
    if result.winner or result.turns > len(result.order):
        points = POINTS[len(players)]
        scores = [
            Score(by_colour[p.colour], points[place], place == 0, 0 if p.until else worths[p.colour])
            for place, p in enumerate(present)
        ]
    else:
        # Net worth says nothing until everyone has had a turn.
        came = {placing.colour for placing in present}
        scores = [Score(player, AVERAGE) for colour, player in by_colour.items() if colour in came]
    absent = [player for player in players if all(score.entrant != player for score in scores)]
    return (*scores, *(Score(player, 0) for player in absent))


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
    # Whoever the organiser has removed ranks last, whatever they had scored.
    removed = {number for number in totals if tournament.entrants[number].status == "removed"}
    return sorted(totals.values(), key=lambda t: (t.entrant in removed, -t.points, -t.wins, -t.worth))
