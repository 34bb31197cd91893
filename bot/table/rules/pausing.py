"""Pausing. Any player can resume, and each has only a few pauses, so nobody can hold the rest."""

from bot.table import facts
from bot.table.pending import Pending, seat_in_game
from bot.table.refusal import Refused
from bot.table.rules import moves
from bot.table.seats import Person

MOST_PAUSES = 3


def pause(pending: Pending, person: Person) -> None:
    play, colour = seat_in_game(pending.table, person.id)
    if not pending.table.is_running:
        raise Refused("already-paused")
    if pending.table.present.keys() - {colour}:
        if (pauses := play.attendance_of(colour).pauses) >= MOST_PAUSES:
            raise Refused("no-pauses-left", most=MOST_PAUSES)
        pending.change_attendance(colour, pauses=pauses + 1)
    pending.change(paused_by=pending.who(colour))
    pending.tell(facts.Paused(pending.who(colour)))


def resume(pending: Pending, person: Person) -> None:
    _, colour = seat_in_game(pending.table, person.id)
    if pending.table.is_running:
        raise Refused("not-paused")
    moves.come_back(pending, colour)
    pending.change(paused_by=None)
    pending.restarts_grace = True
    pending.tell(facts.Resumed(pending.who(colour)))
