"""Taking seats and choosing options before the game."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from bot.table import facts, ladder
from bot.table.commands import BeginAnyway
from bot.table.ladder import LEVELS
from bot.table.model import Lobby, Options, Playing, Table
from bot.table.pending import Pending
from bot.table.places import Place
from bot.table.refusal import Refused, Unconfirmed
from bot.table.rules import sharing
from bot.table.rules.house_rules import rules_in_force
from bot.table.seats import FORGOTTEN, Computer, Person, Reservation, Seat, Who
from bot.table.series import score_of
from bot.table.terms import paces_at
from bot.table.timers import Pace
from engine.game import Colour
from engine.rules.opening import FEWEST_PLAYERS, new_game

COMPUTER = Computer("normal")


def paces_on_offer(table: Table) -> list[Pace]:
    """Those that a game can change to."""
    return [pace for pace in table.terms.paces if pace is not table.options.pace]


def new_rematch(table_id: int, place: Place, opener: Person, now: datetime, old: Table) -> Table:
    """A lobby set up like the old table. Its computers are seated, and its people invited."""
    if not old.game or not old.colour_of(opener.id):
        raise Refused("not-your-rematch")
    invited = tuple(
        Reservation(seat.colour, person, bool(seat.partner))
        for seat in old.seats
        for person in seat.people
        if person != FORGOTTEN
    )
    pace = old.options.pace if old.options.pace in paces_at(place) else Pace.LIVE
    # Hints that nobody chose with the rating in mind must not make this game unrated.
    hints = None if old.options.hints and not old.options.is_unrated_for_hints else old.options.hints
    options = Options(pace, hints, old.options.language)
    seats = tuple(Seat(seat.colour, seat.occupant) for seat in old.seats if seat.colour in old.computers)
    phase = Lobby(opener, old.game.rules, old.id, invited, claims_by_hand=not old.game.rules.automatic_claims)
    return Table(table_id, place, options, seats, phase, now, now, earlier_wins=score_of(old))


def against_computers(table: Table, person: Person, rung: int) -> Table:
    """A new lobby that is ready to begin."""
    return ladder.against(replace(table, seats=(Seat(Colour.RED, person),)), Colour.RED, rung)


def kept_colours(table: Table) -> list[Colour]:
    lobby = table.phase
    return [kept.colour for kept in lobby.invited] if isinstance(lobby, Lobby) and lobby.keeps_seats else []


def free_colours(table: Table) -> list[Colour]:
    taken = {*kept_colours(table), *(seat.colour for seat in table.seats)}
    return [colour for colour in Colour if colour not in taken]


def has_room_for_computer(table: Table) -> bool:
    """One seat is always kept for a person."""
    return len(free_colours(table)) > (0 if table.people else 1)


def is_ready(table: Table) -> bool:
    return len(table.seats) >= FEWEST_PLAYERS and bool(table.people)


def join(pending: Pending, person: Person, colour: Colour) -> None:
    _drop_invitation(pending, person.id)
    table = pending.table
    if (current := table.colour_of(person.id)) == colour:
        raise Refused("already-seated", colour=colour)
    if colour in sharing.cars_to_share(table) and not current:
        raise Refused("lobby-is-full")
    _require_free(table, colour)
    if current and table.seat(current).partner:
        withdraw(pending, person.id)
        table, current = pending.table, None
    seat = Seat(colour, person)
    seats = [seat if old.colour == current else old for old in table.seats]
    pending.change_table(seats=tuple(seats) if current else (*seats, seat))


def share(pending: Pending, person: Person, colour: Colour) -> None:
    _drop_invitation(pending, person.id)
    if current := pending.table.colour_of(person.id):
        raise Refused("already-seated", colour=current)
    if colour not in sharing.cars_to_share(pending.table):
        raise Refused("seat-is-free" if free_colours(pending.table) else "no-room-in-car")
    pending.put_seat(replace(pending.table.seat(colour), partner=person))


def confirm(pending: Pending, person: Person) -> None:
    """In a rematch, the last to confirm begins the game."""
    wanted = [kept for kept in pending.lobby.invited if kept.person.id == person.id]
    if colour := pending.table.colour_of(person.id):
        raise Refused("already-seated", colour=colour)
    if not wanted:
        raise Refused("not-your-rematch" if pending.lobby.rematch_of else "no-seat-kept")
    _drop_invitation(pending, person.id)
    table, free, kept = pending.table, free_colours(pending.table), wanted[0].colour
    if wanted[0].is_shared and kept in table.people and not table.seat(kept).partner:
        pending.put_seat(replace(table.seat(kept), partner=person))
    else:
        join(pending, person, free[0] if free and kept not in free else kept)
    if pending.lobby.rematch_of and is_ready(pending.table) and not pending.lobby.invited:
        begin(pending, person)


def invite(pending: Pending, person: Person, friends: Sequence[Person]) -> None:
    """Its opener takes a seat, and one is kept for each friend."""
    lobby, here = pending.lobby, pending.table.user_ids
    if person.id != lobby.opener.id:
        raise Refused("channel-in-use")
    new = list({friend.id: friend for friend in friends if friend.id not in here}.values())
    if not new:
        return
    free = [c for c in free_colours(pending.table) if all(kept.colour != c for kept in lobby.invited)]
    own = [] if pending.table.colour_of(person.id) else free[:1]
    if len(new) > len(free := free[len(own) :]):
        raise Refused("too-few-seats", count=len(free))
    for colour in own:
        join(pending, person, colour)
    invited = (*pending.lobby.invited, *map(Reservation, free, new))
    pending.change(invited=invited, keeps_seats=not lobby.rematch_of)
    # A new lobby's first message asks them.
    if pending.table.version:
        pending.tell(*(facts.Invited(pending.who_is(person), Who(friend)) for friend in new))


def tell_those_waiting(pending: Pending, before: Table, by: Person) -> None:
    """In a lobby that nobody sits and watches."""
    table = pending.table
    was, now = before.phase, table.phase
    if not (isinstance(was, Lobby) and isinstance(now, Lobby)) or table.terms.is_watched:
        return
    if now.invited or not is_ready(table) or table.user_ids == {by.id}:
        return
    if len(before.seats) < len(table.seats) == len(Colour):
        pending.tell(facts.LobbyFull(pending.who_is(by)))
    elif was.invited or not is_ready(before):
        pending.tell(facts.LobbyReady(pending.who_is(by)))


def leave(pending: Pending, user_id: int) -> None:
    if all(kept.person.id != user_id for kept in removable(pending.table, pending.lobby)):
        raise Refused("not-seated")
    withdraw(pending, user_id)


def open_seats(pending: Pending, by: Person, is_moderator: bool) -> None:
    if not is_moderator and by.id != pending.lobby.opener.id:
        raise Refused("cannot-open-seats", guild=pending.table.place.guild_id)
    if not kept_colours(pending.table):
        raise Refused("stale")
    pending.change(invited=(), keeps_seats=False)
    pending.tell(facts.SeatsOpened(pending.who_is(by)))


def remove(pending: Pending, by: Person, is_moderator: bool, user_id: int) -> None:
    # Nobody has to share their car.
    is_their_partner = any(
        seat.holds(by.id) and seat.partner and seat.partner.id == user_id for seat in pending.table.seats
    )
    if not is_moderator and by.id != pending.lobby.opener.id and not is_their_partner:
        raise Refused("cannot-remove", guild=pending.table.place.guild_id)
    if not (found := [who for who in removable(pending.table, pending.lobby) if who.person.id == user_id]):
        raise Refused("already-gone")
    pending.tell(facts.Removed(pending.who_is(by), Who(found[0].person, found[0].colour)))
    withdraw(pending, user_id)


def removable(table: Table, lobby: Lobby) -> list[Reservation]:
    """Everyone who is seated or invited."""
    seated = (Reservation(seat.colour, person) for seat in table.seats for person in seat.people)
    return [*seated, *lobby.invited]


def withdraw(pending: Pending, user_id: int) -> None:
    """Take away whatever seat or invitation they have."""
    _drop_invitation(pending, user_id)
    if not (colour := pending.table.colour_of(user_id)):
        return
    if (seat := pending.table.seat(colour)).partner:
        pending.put_seat(sharing.without(seat, user_id))
    else:
        _vacate(pending, colour)


def add_computer(pending: Pending, person: Person, colour: Colour) -> None:
    require_say(pending, person)
    _require_free(pending.table, colour)
    if not has_room_for_computer(pending.table):
        raise Refused("last-seat")
    pending.change_table(seats=(*pending.table.seats, Seat(colour, COMPUTER)))


def remove_computer(pending: Pending, person: Person, colour: Colour) -> None:
    require_say(pending, person)
    if colour not in pending.table.computers:
        raise Refused("stale")
    _vacate(pending, colour)


def set_level(pending: Pending, person: Person, colour: Colour, level: str) -> None:
    require_say(pending, person)
    if colour not in pending.table.computers or level not in LEVELS:
        raise Refused("stale")
    pending.put_seat(Seat(colour, Computer(level)))


def set_options(pending: Pending, person: Person, **options: object) -> None:
    require_say(pending, person)
    pending.change_table(options=replace(pending.table.options, **options))


def begin(pending: Pending, person: Person, is_sure: bool = False) -> None:
    lobby, table = require_say(pending, person), pending.table
    if not is_ready(table):
        raise Refused("too-few-players")
    if lobby.invited and person.id != lobby.opener.id and not is_sure:
        raise Unconfirmed("friends-are-expected", BeginAnyway(), count=len(lobby.invited))
    rules = rules_in_force(lobby, table.options.pace)
    game, events = new_game([seat.colour for seat in table.seats], pending.dice, rules=rules)
    is_unrated = table.terms.has_hints and len(table.people) > 1
    options = replace(table.options, hints=table.terms.has_hints, is_unrated_for_hints=is_unrated)
    is_same_pair = {wins.person.id for wins in table.earlier_wins} == table.holder_ids
    earlier_wins = table.earlier_wins if is_same_pair else ()
    pending.change_table(options=options, phase=Playing(game), earlier_wins=earlier_wins)
    pending.tell(*events, *(facts.LeftOut(Who(kept.person)) for kept in lobby.invited))
    # A tournament has already called its players to the table.
    if not table.tournament:
        pending.tell(facts.Began(pending.who_is(person)))


def require_say(pending: Pending, person: Person) -> Lobby:
    lobby = pending.lobby
    if not pending.table.has_player(person.id):
        raise Refused("not-seated")
    return lobby


def _drop_invitation(pending: Pending, user_id: int) -> None:
    pending.change(invited=tuple(kept for kept in pending.lobby.invited if kept.person.id != user_id))


def _vacate(pending: Pending, colour: Colour) -> None:
    pending.change_table(seats=tuple(seat for seat in pending.table.seats if seat.colour != colour))


def _require_free(table: Table, colour: Colour) -> None:
    if colour in kept_colours(table):
        raise Refused("seat-kept", colour=colour)
    if colour not in free_colours(table):
        raise Refused("colour-taken", colour=colour)
