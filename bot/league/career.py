"""A person's own games, wherever they were played. `Played`'s field names are the stored format."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.table.ladder import rung_of
from bot.table.model import Over, Table
from engine.house_rules import PRESETS


class Played(Struct, frozen=True):
    ended_at: datetime
    is_daily: bool
    won: bool
    turns: int
    # None if they were out, had handed their seat over, or the game was stopped.
    worth: int | None
    # None for other rules. It does not matter who makes the claims.
    preset: str | None
    rung: int | None


class Career(NamedTuple):
    """The daily games are counted apart."""

    games: int
    wins: int
    rungs_beaten: set[int]
    longest_run_of_wins: int
    # For each preset that net worth decides.
    best_worths: dict[str, int]
    # In turns.
    fastest_classic_win: int | None


def played(table: Table, user_id: int) -> Played | None:
    """None if it had no game, or they held no seat in it."""
    if not isinstance(over := table.phase, Over):
        return None
    result, rules = over.result, replace(over.game.rules, automatic_claims=False)
    if not (own := next((placing for placing in result.placings if placing.person.id == user_id), None)):
        return None
    worth = next(finish.worth for finish in result.order if finish.colour == own.colour)
    return Played(
        ended_at=table.active_at,
        is_daily=bool(table.terms.daily),
        won=own.won,
        turns=result.turns,
        worth=worth if result.winner and own.until is None else None,
        preset=next((name for name, preset in PRESETS.items() if preset == rules), None),
        rung=rung_of(table),
    )


def career_of(all_games: Sequence[Played]) -> Career:
    """The games come in order of time."""
    games = [game for game in all_games if not game.is_daily]
    wins = [game for game in games if game.won]
    runs = (len(list(run)) for won, run in groupby(game.won for game in games) if won)
    best_worths = {
        name: max(worths)
        for name, rules in PRESETS.items()
        if rules.round_limit
        and (worths := [game.worth for game in games if game.preset == name and game.worth])
    }
    return Career(
        games=len(games),
        wins=len(wins),
        rungs_beaten={game.rung for game in wins if game.rung},
        longest_run_of_wins=max(runs, default=0),
        best_worths=best_worths,
        fastest_classic_win=min((game.turns for game in wins if game.preset == "classic"), default=None),
    )
