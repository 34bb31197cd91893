"""Two people in one car. Either moves and votes for it, and neither can give it away."""

from msgspec.structs import replace

from bot.table import facts
from bot.table.model import Table
from bot.table.pending import Pending, seat_in_game
from bot.table.refusal import Refused
from bot.table.seats import FormerHolder, Seat, Who
from engine.game import Colour


def cars_to_share(table: Table) -> list[Colour]:
    """Only once every car is taken."""
    if len(table.seats) < len(Colour) or table.terms.is_for_one:
        return []
    return [colour for colour in table.people if not table.seat(colour).partner]


def require_own_car(table: Table, colour: Colour) -> None:
    if table.seat(colour).partner:
        raise Refused("car-is-shared")


def without(seat: Seat, user_id: int) -> Seat:
    """A shared seat, left to its other person."""
    [stayer] = (person for person in seat.people if person.id != user_id)
    return replace(seat, occupant=stayer, partner=None)


def get_out(pending: Pending, user_id: int) -> None:
    play, colour = seat_in_game(pending.table, user_id)
    if not (seat := pending.table.seat(colour)).partner:
        raise Refused("car-is-your-own")
    [leaver] = (person for person in seat.people if person.id == user_id)
    record = FormerHolder(leaver, pending.version, len(play.game.out), play.attendance_of(colour).has_moved)
    pending.put_seat(replace(without(seat, user_id), got_out=record))
    pending.tell(facts.GotOut(Who(leaver, colour), pending.who(colour)))
