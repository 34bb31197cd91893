"""Seats changing hands during a game."""

from msgspec.structs import replace

from bot.table import facts
from bot.table.model import SeatOffer, Table
from bot.table.pending import Pending, seat_in_game
from bot.table.refusal import Refused
from bot.table.rules import moves, sharing
from bot.table.seats import Computer, FormerHolder, Occupant, Person, Who
from engine.game import Colour

STAND_IN = Computer("normal")


def take_back(pending: Pending, person: Person) -> None:
    play, colour = seat_in_game(pending.table, person.id)
    if not play.is_away(colour):
        raise Refused("not-away")
    moves.come_back(pending, colour)
    # They may have a claim open, and their time to make it starts now.
    pending.restarts_grace = True


def hand_to_computer(pending: Pending, user_id: int) -> None:
    _, colour = seat_in_game(pending.table, user_id)
    if pending.table.seat(colour).partner:
        sharing.get_out(pending, user_id)
        return
    _hand_over(pending, colour, STAND_IN)
    moves.claim_at_once(pending)


def offer(pending: Pending, person: Person, friend: Person) -> None:
    """The seat stays its player's until the friend accepts."""
    play, colour = seat_in_game(pending.table, person.id)
    if pending.table.terms.is_for_one:
        raise Refused("nobody-else-here")
    sharing.require_own_car(pending.table, colour)
    _require_newcomer(pending.table, friend)
    others = (offer for offer in play.offers if offer.colour != colour)
    pending.change(offers=(*others, SeatOffer(colour, friend, pending.version)))
    pending.tell(facts.SeatOffered(pending.who(colour), Who(friend)))


def accept(pending: Pending, friend: Person, colour: Colour) -> None:
    if _offer_of(pending, colour).friend.id != friend.id:
        raise Refused("not-your-offer")
    _require_newcomer(pending.table, friend)
    _hand_over(pending, colour, friend)


def decline(pending: Pending, person: Person, colour: Colour) -> None:
    declined = _offer_of(pending, colour)
    if person.id == declined.friend.id:
        pending.tell(facts.OfferDeclined(pending.who(colour), Who(person)))
    elif pending.table.colour_of(person.id) == colour:
        pending.tell(facts.OfferWithdrawn(pending.who(colour), Who(declined.friend)))
    else:
        raise Refused("not-your-offer")
    pending.change(offers=tuple(offer for offer in pending.play.offers if offer != declined))


def _offer_of(pending: Pending, colour: Colour) -> SeatOffer:
    for offer in pending.play.offers:
        if offer.colour == colour:
            return offer
    raise Refused("not-your-offer")


def _require_newcomer(table: Table, friend: Person) -> None:
    if friend.id in table.holder_ids:
        raise Refused("friend-has-played")


def _hand_over(pending: Pending, colour: Colour, occupant: Occupant) -> None:
    play, seat, leaver = pending.play, pending.table.seat(colour), pending.table.people[colour]
    holder = FormerHolder(leaver, pending.version, len(play.game.out), play.attendance_of(colour).has_moved)
    pending.put_seat(replace(seat, occupant=occupant, former=(*seat.former, holder)))
    attendance = {other: kept for other, kept in play.attendance.items() if other != colour}
    pending.change(attendance=attendance)
    pending.restarts_grace = True
    pending.tell(facts.HandedOver(pending.who(colour), Who(leaver, colour)))
