"""Pausing. Any player can resume, and each has only a few pauses, so nobody can hold the rest."""

from bot.table import facts
from bot.table.draft import Draft, seat_in_game
from bot.table.refusal import Refused
from bot.table.rules import moves
from bot.table.seats import Person

MOST_PAUSES = 3


def pause(draft: Draft, person: Person) -> None:
    play, colour = seat_in_game(draft.table, person.id)
    if not draft.table.is_running:
        raise Refused("already-paused")
    if draft.table.present.keys() - {colour}:
        if (pauses := play.attendance_of(colour).pauses) >= MOST_PAUSES:
            raise Refused("no-pauses-left", most=MOST_PAUSES)
        draft.change_attendance(colour, pauses=pauses + 1)
    draft.change(paused_by=draft.who(colour))
    draft.tell(facts.Paused(draft.who(colour)))


def resume(draft: Draft, person: Person) -> None:
    _, colour = seat_in_game(draft.table, person.id)
    if draft.table.is_running:
        raise Refused("not-paused")
    moves.come_back(draft, colour)
    draft.change(paused_by=None)
    draft.restarts_grace = True
    draft.tell(facts.Resumed(draft.who(colour)))
