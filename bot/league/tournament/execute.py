"""Executing a command: the one way that a tournament changes."""

from datetime import datetime, timedelta
from random import Random
from typing import assert_never

from msgspec.structs import replace

from bot.league.tournament import commands, model, scoring, seating
from bot.league.tournament.model import (
    CalledOff,
    Entrant,
    Match,
    Round,
    Running,
    SignUp,
    Tournament,
    Won,
)
from bot.league.tournament.typed_times import require_ahead
from bot.table.refusal import Refused
from bot.table.result import Result
from bot.table.seats import FORGOTTEN, Person
from bot.table.timers import MINUTE, Pace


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
    if isinstance(phase, SignUp) and phase.is_fixed:
        # It keeps its hour unless the bot has missed it. Then people are given time to gather.
        if lost > timedelta() and now >= phase.ends_at + (timedelta() if phase.owes_reminder else MINUTE):
            phase = replace(phase, ends_at=now + model.TIMINGS[tournament.plan.pace].reminder)
    elif isinstance(phase, SignUp | Running):
        phase = replace(phase, ends_at=phase.ends_at + lost)
    return replace(tournament, phase=phase, changed_at=now)


def sign_up_until(start: datetime, pace: Pace, now: datetime, is_fixed: bool) -> SignUp:
    """Nobody needs reminding of what they have only just been told."""
    return SignUp(start, is_fixed, owes_reminder=start - now >= 2 * model.TIMINGS[pace].reminder)


def _carry_out(tournament: Tournament, command: commands.Command, now: datetime) -> Tournament:
    match command:
        case commands.Enter(person):
            return _enter(tournament, person)
        case commands.Admit(person):
            return _admit(tournament, person)
        case commands.Move(start):
            if require_sign_up(tournament).ends_at == start:
                return tournament
            require_ahead(start, now)
            return replace(tournament, phase=sign_up_until(start, tournament.plan.pace, now, is_fixed=True))
        case commands.StopRepeating():
            return replace(tournament, repeat=None)
        case commands.Withdraw(user_id):
            return _withdraw(tournament, require_entrant(tournament, user_id))
        case commands.Remove(user_id):
            number = tournament.number_of(user_id)
            return tournament if number is None else _with_entrant(tournament, number, status="removed")
        case commands.Begin():
            require_sign_up(tournament)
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
            if not isinstance(tournament.phase, SignUp):
                return tournament
            if now < tournament.phase.ends_at:
                is_owed = tournament.reminder_at is not None and now < tournament.reminder_at
                return replace(tournament, phase=replace(tournament.phase, owes_reminder=is_owed))
            if len(tournament.still_in) < model.FEWEST_ENTRANTS:
                return replace(tournament, phase=CalledOff("too-few"))
            return _after_round(tournament, now)
        case commands.Forget(user_id):
            if (number := tournament.number_of(user_id)) is None:
                return tournament
            erased = _with_entrant(tournament, number, person=FORGOTTEN)
            is_settled = erased.is_closed or (erased.rounds and erased.entrants[number].has_left)
            return erased if is_settled else _withdraw(erased, number)
        case _:
            assert_never(command)


def require_entrant(tournament: Tournament, user_id: int) -> int:
    number = tournament.number_of(user_id)
    if number is None or tournament.entrants[number].has_left:
        raise Refused("not-entered")
    return number


def require_sign_up(tournament: Tournament) -> SignUp:
    if not isinstance(tournament.phase, SignUp):
        raise Refused("sign-up-closed")
    return tournament.phase


def _enter(tournament: Tournament, person: Person) -> Tournament:
    if (number := tournament.number_of(person.id)) is not None:
        status = tournament.entrants[number].status
        if status != "no-show":
            raise Refused(f"entrant-{status}")
        if tournament.may_rejoin:
            return _with_entrant(tournament, number, person=person, status="in")
    require_sign_up(tournament)
    return _with_newcomer(tournament, person)


def _admit(tournament: Tournament, person: Person) -> Tournament:
    if not tournament.may_admit:
        raise Refused("too-late-to-admit")
    if (number := tournament.number_of(person.id)) is None:
        return _with_newcomer(tournament, person)
    if (entrant := tournament.entrants[number]).status != "no-show":
        raise Refused("latecomer-out" if entrant.has_left else "latecomer-in")
    return _with_entrant(tournament, number, person=person, status="in")


def _with_newcomer(tournament: Tournament, person: Person) -> Tournament:
    # Whoever sits out may come back, so they keep their place.
    if sum(not entrant.has_left for entrant in tournament.entrants) >= model.MOST_ENTRANTS:
        raise Refused("tournament-full", most=model.MOST_ENTRANTS)
    return replace(tournament, entrants=(*tournament.entrants, Entrant(person)))


def _withdraw(tournament: Tournament, number: int) -> Tournament:
    if isinstance(tournament.phase, SignUp):
        return replace(tournament, entrants=tournament.entrants[:number] + tournament.entrants[number + 1 :])
    return _with_entrant(tournament, number, status="withdrew")


def _score(tournament: Tournament, table_id: int, result: Result | None) -> Tournament:
    if not (match := tournament.in_play.get(table_id)):
        return tournament
    if not result:
        scores = scoring.unplayed(match.players, tournament.still_in)
        return _with_match(tournament, table_id, scores=scores, outcome="unplayed")
    for number in scoring.no_shows(match.players, result):
        if number in tournament.still_in:
            tournament = _with_entrant(tournament, number, status="no-show")
    scores = scoring.scores_of(match.players, result)
    return _with_match(tournament, table_id, scores=scores, outcome=scoring.outcome_of(scores, result))


def _after_round(tournament: Tournament, now: datetime) -> Tournament:
    """The next round, or the end."""
    rounds, still_in, totals = tournament.rounds, tournament.still_in, scoring.standings(tournament)
    order = [total.entrant for total in totals]
    if rounds and rounds[-1].is_final:
        final = rounds[-1].matches[0].scores or ()
        best = [score for score in final if score.points and score.entrant in still_in]
        # Nobody who left the final is crowned over someone who stayed, not even over a no-show.
        may_crown = any(score.stayed for score in best) or not any(score.stayed for score in final)
        return _ended(tournament, [score.entrant for score in best] if may_crown else [], order)
    if len(still_in) < 2:
        return _ended(tournament, [t.entrant for t in totals if t.points and t.entrant in still_in], order)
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
    # Nobody is crowned if not one game got going, and only such a game gives more than the average.
    if not best or not any(score.points > scoring.AVERAGE for score in scores):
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
