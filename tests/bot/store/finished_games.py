"""Games played by computers and stored as if people had played them."""

from datetime import UTC, datetime

from msgspec.structs import replace

from bot.league.outcome import outcome_of
from bot.table.facts import Change
from bot.table.model import Over
from bot.table.result import Cause, result_of
from bot.table.seats import Computer, Person, Seat
from engine.simulation import simulate
from tests.tables import lobby, unshown

NOW, GUILD = datetime(2026, 1, 1, tzinfo=UTC), 7


def played(number, user_ids):
    """None is a computer."""
    game, events = simulate(["easy"] * len(user_ids), f"league {number}")
    occupants = [Person(user, f"P{user}") if user else Computer("easy") for user in user_ids]
    seats = tuple(map(Seat, game.seats, occupants))
    over = Over(game, result_of(game, seats, game.seats, Cause.LAST_STANDING))
    return lobby(number, GUILD, number, seats=seats, phase=over), events


def outcome(table, events, now=NOW):
    return outcome_of(table.phase.result, [Change(1, events)], now)


async def finish(store, table, events, now=NOW):
    await store.add(unshown(replace(table, phase=lobby().phase)))
    await store.save(unshown(table), events, outcome=outcome(table, events, now))
