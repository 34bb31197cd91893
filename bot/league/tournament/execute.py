"""Executing a command: the one way that a tournament changes."""

from datetime import datetime, timedelta
from random import Random
from typing import assert_never

from msgspec.structs import replace

from bot.league.tournament import commands, model, seating
from bot.league.tournament.model import (
    CalledOff,
    Entrant,
    Match,
    Round,
    Running,
    SignUp,
    Status,
    Tournament,
    Won,
)
from bot.league.tournament.scoring import scores_of, standings
from bot.table.refusal import Refused
from bot.table.result import Result
from bot.table.seats import FORGOTTEN, Person


def execute(tournament: Tournament, command: commands.Command, now: datetime) -> Tournament:
    """The next tournament. Raises `Refused`."""
    if tournament.is_closed and not isinstance(command, commands.Forget | commands.Tick):
        raise Refused("tournament-over")
    after = _carry_out(tournament, command, now)
    if isinstance(after.phase, Running) and not after.in_play:
        after = _after_round(after, now)
    return after


def after_downtime(tournament: Tournament, now: datetime, lost: timedelta) -> Tournament:
    phase = tournament.phase
    if isinstance(phase, SignUp | Running):
        phase = replace(phase, ends_at=phase.ends_at + lost)
    return replace(tournament, phase=phase, changed_at=now)


def _carry_out(tournament: Tournament, command: commands.Command, now: datetime) -> Tournament:
    match command:
        case commands.Enter(person):
            return _enter(tournament, person)
        case commands.Withdraw(user_id):
            return _leave(
                tournament, require_entrant(tournament, user_id, Refused("not-entered")), "withdrew"
            )
        case commands.Remove(user_id):
            return _leave(
                tournament, require_entrant(tournament, user_id, Refused("not-an-entrant")), "removed"
            )
        case commands.Begin():
            if not isinstance(tournament.phase, SignUp):
                raise Refused("sign-up-closed")
            if (entered := len(tournament.still_in)) < model.FEWEST_ENTRANTS:
                raise Refused("too-few-entrants", count=entered, fewest=model.FEWEST_ENTRANTS)
            return _after_round(tournament, now)
        case commands.CallOff(why):
            return replace(tournament, phase=CalledOff(why))
        case commands.Located(table_id, channel_id):
            return _with_match(tournament, table_id, channel_id=channel_id)
        case commands.Ended(table_id, result):
            return _score(tournament, table_id, result)
        case commands.Tick():
            if not isinstance(tournament.phase, SignUp) or now < tournament.phase.ends_at:
                return tournament
            if len(tournament.still_in) < model.FEWEST_ENTRANTS:
                return replace(tournament, phase=CalledOff("too-few"))
            return _after_round(tournament, now)
        case commands.Forget(user_id):
            if (number := tournament.number_of(user_id)) is None:
                return tournament
            erased = _with_entrant(tournament, number, person=FORGOTTEN)
            return erased if erased.is_closed else _leave(erased, number, "withdrew")
        case _:
            assert_never(command)


def require_entrant(tournament: Tournament, user_id: int, otherwise: Refused) -> int:
    number = tournament.number_of(user_id)
    if number is None or tournament.entrants[number].status in ("withdrew", "removed"):
        raise otherwise
    return number


def _enter(tournament: Tournament, person: Person) -> Tournament:
    if (number := tournament.number_of(person.id)) is not None:
        status = tournament.entrants[number].status
        if status != "no-show":
            raise Refused(f"entrant-{status}")
        if not tournament.rounds[-1].is_final:
            return _with_entrant(tournament, number, person=person, status="in")
    if not isinstance(tournament.phase, SignUp):
        raise Refused("sign-up-closed")
    if len(tournament.still_in) >= model.MOST_ENTRANTS:
        raise Refused("tournament-full", most=model.MOST_ENTRANTS)
    return replace(tournament, entrants=(*tournament.entrants, Entrant(person)))


def _leave(tournament: Tournament, number: int, status: Status) -> Tournament:
    # Someone who was removed stays listed, so that they cannot sign up again.
    if isinstance(tournament.phase, SignUp) and status == "withdrew":
        return replace(tournament, entrants=tournament.entrants[:number] + tournament.entrants[number + 1 :])
    return _with_entrant(tournament, number, status=status)


def _score(tournament: Tournament, table_id: int, result: Result | None) -> Tournament:
    if not (match := tournament.in_play.get(table_id)):
        return tournament
    scores = scores_of(match.players, result)
    for score in scores:
        if not score.points and score.entrant in tournament.still_in:
            tournament = _with_entrant(tournament, score.entrant, status="no-show")
    return _with_match(tournament, table_id, scores=scores)


def _after_round(tournament: Tournament, now: datetime) -> Tournament:
    """The next round, or the end."""
    rounds, still_in = tournament.rounds, tournament.still_in
    order = [total.entrant for total in standings(tournament)]
    if rounds and rounds[-1].is_final:
        finalists = [score.entrant for score in rounds[-1].matches[0].scores or ()]
        return _ended(tournament, [number for number in finalists if number in still_in], order)
    if len(still_in) < 2:
        return _ended(tournament, still_in, order)
    if is_final := len(rounds) >= tournament.plan.rounds or len(still_in) < seating.FEWEST_SEATS:
        groups = [tuple(number for number in order if number in still_in)[: model.FINALISTS]]
    else:
        earlier = (match.players for each in rounds for match in each.matches)
        groups = seating.seat(still_in, earlier, Random(f"{tournament.id} {len(rounds)}"))
    following = Round(tuple(map(Match, groups)), is_final)
    ends_at = now + model.TIMINGS[tournament.plan.pace].round
    return replace(tournament, rounds=(*rounds, following), phase=Running(ends_at))


def _ended(tournament: Tournament, best: list[int], order: list[int]) -> Tournament:
    scores = (s for each in tournament.rounds for match in each.matches for s in match.scores or ())
    # Nobody is crowned if not one game was played.
    if not best or not any(score.won for score in scores):
        return replace(tournament, phase=CalledOff("deserted"))
    return replace(tournament, phase=Won(tuple(dict.fromkeys((*best, *order)))))


def _with_entrant(tournament: Tournament, number: int, **fields: object) -> Tournament:
    entrants = (replace(e, **fields) if n == number else e for n, e in enumerate(tournament.entrants))
    return replace(tournament, entrants=tuple(entrants))


def _with_match(tournament: Tournament, table_id: int, **fields: object) -> Tournament:
    if table_id not in tournament.in_play:
        return tournament
    *earlier, current = tournament.rounds
    matches = tuple(
        replace(match, **fields) if tournament.table_id(index) == table_id else match
        for index, match in enumerate(current.matches)
    )
    return replace(tournament, rounds=(*earlier, replace(current, matches=matches)))
