"""Seats changing hands during a game."""

from bot.table import facts
from bot.table.draft import Draft, seat_in_game
from bot.table.model import SeatOffer, Table
from bot.table.refusal import Refused
from bot.table.rules import moves
from bot.table.seats import Computer, FormerHolder, Occupant, Person, Seat, Who
from engine.game import Colour

STAND_IN = Computer("normal")


def take_back(draft: Draft, person: Person) -> None:
    play, colour = seat_in_game(draft.table, person.id)
    if not play.is_away(colour):
        raise Refused("not-away")
    moves.come_back(draft, colour)
    # They may have a claim open, and their time to make it starts now.
    draft.restarts_grace = True


def hand_to_computer(draft: Draft, user_id: int) -> None:
    _, colour = seat_in_game(draft.table, user_id)
    _hand_over(draft, colour, STAND_IN)
    moves.claim_at_once(draft)


def offer(draft: Draft, person: Person, friend: Person) -> None:
    """The seat stays its player's until the friend accepts."""
    play, colour = seat_in_game(draft.table, person.id)
    if draft.table.is_for_one:
        raise Refused("nobody-else-here")
    _require_newcomer(draft.table, friend)
    others = (offer for offer in play.offers if offer.colour != colour)
    draft.change(offers=(*others, SeatOffer(colour, friend, draft.version)))
    draft.tell(facts.SeatOffered(draft.who(colour), Who(friend)))


def accept(draft: Draft, friend: Person, colour: Colour) -> None:
    if _offer_of(draft, colour).friend.id != friend.id:
        raise Refused("not-your-offer")
    _require_newcomer(draft.table, friend)
    _hand_over(draft, colour, friend)


def decline(draft: Draft, person: Person, colour: Colour) -> None:
    declined = _offer_of(draft, colour)
    if person.id == declined.friend.id:
        draft.tell(facts.OfferDeclined(draft.who(colour), Who(person)))
    elif draft.table.colour_of(person.id) == colour:
        draft.tell(facts.OfferWithdrawn(draft.who(colour), Who(declined.friend)))
    else:
        raise Refused("not-your-offer")
    draft.change(offers=tuple(offer for offer in draft.play.offers if offer != declined))


def _offer_of(draft: Draft, colour: Colour) -> SeatOffer:
    for offer in draft.play.offers:
        if offer.colour == colour:
            return offer
    raise Refused("not-your-offer")


def _require_newcomer(table: Table, friend: Person) -> None:
    if friend.id in table.holder_ids:
        raise Refused("friend-has-played")


def _hand_over(draft: Draft, colour: Colour, occupant: Occupant) -> None:
    play, seat, leaver = draft.play, draft.table.seat(colour), draft.table.people[colour]
    holder = FormerHolder(leaver, draft.version, len(play.game.out), play.attendance_of(colour).has_moved)
    draft.put_seat(Seat(colour, occupant, (*seat.former, holder)))
    attendance = {other: kept for other, kept in play.attendance.items() if other != colour}
    draft.change(attendance=attendance)
    draft.restarts_grace = True
    draft.tell(facts.HandedOver(draft.who(colour), Who(leaver, colour)))
