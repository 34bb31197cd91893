"""The ladder for someone who plays alone: each level of computer in turn, and then three experts."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.table.model import Over, Table
from bot.table.seats import Computer, Seat
from engine.game import Colour
from engine.house_rules import QUICK

LEVELS = ("easy", "normal", "hard", "expert")
# Rungs count from 1.
TOP = len(LEVELS) + 1
USUAL_RIVALS, MOST_RIVALS = 2, len(Colour) - 1
FIRST_RULES = QUICK


def rivals_at(rung: int, count: int) -> list[str]:
    return [LEVELS[-1]] * MOST_RIVALS if rung == TOP else [LEVELS[rung - 1]] * count


def rung_of(table: Table) -> int | None:
    """That of its weakest computer, if one person played all of it alone."""
    levels = list(table.computers.values())
    is_alone = len(levels) == len(table.seats) - 1 and not any(
        seat.former or seat.was_shared for seat in table.seats
    )
    if not is_alone or not table.terms.is_casual or not set(levels) <= set(LEVELS):
        return None
    return TOP if levels == rivals_at(TOP, MOST_RIVALS) else 1 + min(map(LEVELS.index, levels))


def rung_offered(table: Table, over: Over) -> int | None:
    """The one above after a win, and the one below after a loss."""
    if not (rung := rung_of(table)) or not over.result.winner:
        return None
    offered = rung - 1 if over.result.winner in table.computers else rung + 1
    return offered if 1 <= offered <= TOP else None


def next_to_beat(beaten: Collection[int]) -> int:
    return min(max(beaten, default=0) + 1, TOP)


def against(table: Table, own: Colour, rung: int) -> Table:
    """The lobby with that rung's computers, as many as it had. After the top, it has the usual number."""
    count = len(table.computers) or USUAL_RIVALS
    if list(table.computers.values()) == rivals_at(TOP, count):
        count = USUAL_RIVALS
    levels = rivals_at(rung, count)
    colours = [colour for colour in Colour if colour != own][-len(levels) :]
    people = (seat for seat in table.seats if seat.colour not in table.computers)
    return replace(table, seats=(*people, *map(Seat, colours, map(Computer, levels))))
