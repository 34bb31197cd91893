"""Rewriting the tables of schemas 1 and 2 in today's format."""

from collections.abc import Callable, Iterator
from datetime import datetime

import msgspec
from msgspec.structs import replace

from bot.display.model import Behind, Current, Display, Failing, Failure, Posted
from bot.store import archives, boards, schema_2
from bot.store.clauses import assignments
from bot.store.database import ROWS_IN_A_BATCH, Session, as_json
from bot.store.stored import Stored
from bot.store.tables import changing_columns
from bot.table import facts, model
from bot.table.model import TIMEOUTS_UNTIL_AWAY, Table
from bot.table.places import ServerChannel
from bot.table.result import WITHOUT_A_WINNER, Cause, Placing, Result, order_of
from bot.table.rules.autoplay import computer_is_awaited
from bot.table.seats import FormerHolder, Person, Reservation, Seat, Who
from bot.table.timers import COMPUTER_PAUSE, GRACE, Countdown, Timer
from engine.board import CAR_PARK
from engine.game import Colour, Game
from engine.legal import is_legal

HAND_OVERS = ("took-seat", "handed-to-computer")
SIMPLE_NOTES: dict[str, Callable[[Who], facts.Note]] = {
    "timed-out": facts.TimedOut,
    "away": facts.WentAway,
    "back": facts.CameBack,
    "resumed": facts.Resumed,
}


async def upgrade_tables(session: Session, now: datetime) -> None:
    """A table that cannot be read stays as it is, for whoever can mend it."""
    sql, after = "SELECT id, state, closed FROM tables WHERE id > ? ORDER BY id LIMIT ?", -1
    while rows := await session.rows(sql, after, ROWS_IN_A_BATCH):
        for after, state, closed in rows:
            try:
                old = msgspec.json.decode(state, type=schema_2.Table)
                stored = upgraded(old, now)
            except (ValueError, LookupError, TypeError):
                continue
            if old.closed != closed:
                continue
            row = changing_columns(stored)
            await session.rows(f"UPDATE tables SET {assignments(row)} WHERE id = ?", *row.values(), after)
            if old.game:
                await boards.insert(session, old.game.board)
                if closed:
                    await archives.pack(session, after)
            # They were told before the events of their version, which count from 0.
            notes = [
                (after, note.version, position, as_json(fact))
                for position, note in enumerate(old.notes, -len(old.notes))
                if (fact := _fact(note, old, stored.table))
            ]
            await session.run_many("INSERT INTO facts VALUES (?, ?, ?, ?)", notes)


def upgraded(old: schema_2.Table, now: datetime) -> Stored[Table]:
    seats = tuple(_seat(seat, old) for seat in old.seats)
    table = Table(
        old.id,
        ServerChannel(old.guild_id, old.channel_id),
        model.Options(old.pace, old.hints if old.game else None if old.hints else False, old.language),
        seats,
        _phase(old, {seat.colour: seat for seat in seats}),
        active_at=old.active_at or now,
        changed_at=old.reckoned_at or now,
        # Schema 1 gave most open tables none. They get one when they are woken.
        deadline=None if old.closed else old.deadline or now,
        version=old.version,
    )
    if isinstance(play := table.phase, model.Playing) and old.shown and computer_is_awaited(table, play):
        table = replace(table, phase=replace(play, computer_pause=Timer(COMPUTER_PAUSE, table.deadline)))
    return Stored(table, (_display(old, table),))


def _seat(seat: schema_2.Seat, old: schema_2.Table) -> Seat:
    """When a seat changed hands was kept only while the live message told of it."""
    told = [note.version for note in old.notes if note.kind in HAND_OVERS and note.player == seat.colour]
    untils = [*[0] * (len(seat.former) - len(told)), *told]
    former = (FormerHolder(person, at, 0, True) for person, at in zip(seat.former, untils, strict=False))
    return Seat(seat.colour, seat.occupant, tuple(former))


def _phase(old: schema_2.Table, seats: dict[Colour, Seat]) -> model.Phase:
    if old.game:
        return model.Over(old.game, _result(old, old.game)) if old.closed else _playing(old, old.game, seats)
    if old.closed:
        return model.Cancelled()
    invited = tuple(Reservation(kept.colour, Person(kept.friend_id, "")) for kept in old.invited)
    return model.Lobby(Person(old.host_id, ""), old.rules, old.rematch_of, invited, claims_by_hand=True)


def _playing(old: schema_2.Table, game: Game, seats: dict[Colour, Seat]) -> model.Playing:
    def has_moved(colour: Colour) -> bool:
        return not game.is_playing(colour) or game.player(colour).space != CAR_PARK

    people = {s.occupant.id: s for s in old.seats if isinstance(s.occupant, Person)}
    vote, is_held = old.stop_vote, old.held_roll == game.turn.number
    agreed = tuple(people[user_id].colour for user_id in vote.agreed if user_id in people) if vote else ()
    # When each last moved was not kept. A move since a vote opened would count as a no to it.
    acted_at = vote.number if vote else old.version
    return model.Playing(
        game,
        {
            s.colour: model.Attendance(s.timeouts, s.pauses, has_moved(s.colour), acted_at, auto_roll=False)
            for s in people.values()
        },
        paused_by=Who(seats[old.paused_by].occupant, old.paused_by) if old.paused_by else None,
        countdown=_countdown(old.countdown, old.version),
        grace=_grace(old.grace),
        held_roll=model.HeldRoll(game.turn.player, game.turn.number, old.version) if is_held else None,
        undoable=_undoable(old.undoable, old.version),
        offers=tuple(model.SeatOffer(o.colour, Person(o.friend_id, ""), old.version) for o in old.offers),
        stop_vote=model.StopVote(vote.number, agreed, len(game.out)) if vote else None,
    )


def _undoable(old: schema_2.Undoable | None, version: int) -> model.Undoable | None:
    if not old:
        return None
    return model.Undoable(
        old.move, old.version, old.game, _grace(old.grace), _countdown(old.countdown, version)
    )


def _countdown(old: schema_2.Countdown | None, version: int) -> Countdown | None:
    if not old:
        return None
    return Countdown(old.left, old.ends, decision=old.decision, since=version, reminded=old.reminded)


def _grace(old: schema_2.Grace | None) -> Timer | None:
    return Timer(GRACE, old.ends) if old else None


def _result(old: schema_2.Table, game: Game) -> Result:
    """By the rules under which it was counted: whoever had left their seat shared the last rank."""
    order, cause = order_of(game), _cause(old, game)

    def placings() -> Iterator[Placing]:
        for seat in old.seats:
            if isinstance(first := (*seat.former, seat.occupant)[0], Person):
                has_left = seat.former or seat.timeouts >= TIMEOUTS_UNTIL_AWAY
                rank = len(order) if has_left else [finish.colour for finish in order].index(seat.colour)
                yield Placing(first, seat.colour, rank, won=rank == 0 and cause not in WITHOUT_A_WINNER)

    return Result(cause, game.turns_played, order, tuple(placings()))


def _cause(old: schema_2.Table, game: Game) -> Cause:
    if not game.ending or not game.ending.early:
        return Cause.LAST_STANDING
    if game.ending.at_limit:
        return Cause.ROUND_LIMIT
    if not any(isinstance(s.occupant, Person) and game.is_playing(s.colour) for s in old.seats):
        return Cause.STALEMATE
    return Cause.ABANDONED if any(note.kind == "abandoned" for note in old.notes) else Cause.STOPPED


def _display(old: schema_2.Table, table: Table) -> Display:
    was = old.posted
    # A table that had asked for a new message, to ping, still gets one.
    awaited = tuple(table.awaited) if was and was.calls == old.calls else ()
    state: Current | Behind | Failing = Current(old.deadline if old.leftovers else None)
    if not old.shown:
        due_at = old.deadline or table.deadline
        state = Failing(due_at, Failure.OUTAGE, old.failed_shows) if old.failed_shows else Behind(due_at)
    return Display(
        table.place,
        old.language,
        state,
        posted=Posted(was.message_id, was.page, was.by_computers, awaited, was.earlier) if was else None,
        page_since=was.since if was else 0,
        shown_version=old.version if old.shown else old.version - old.failed_shows - 1,
        leftovers=old.leftovers,
        lessons=old.lessons,
    )


def _fact(note: schema_2.Note, old: schema_2.Table, table: Table) -> facts.Note | None:
    if not note.player:
        ended = facts.Abandoned() if old.game else facts.LobbyExpired()
        return ended if note.kind == "abandoned" else facts.Reminded()
    seat = table.seat(note.player)
    who = Who(seat.occupant_at(note.version), seat.colour)
    if note.kind in HAND_OVERS:
        return facts.HandedOver(who, Who(seat.occupant_at(note.version - 1), seat.colour))
    if note.kind == "offered":
        friends = [Person(offer.friend_id, "") for offer in old.offers if offer.colour == seat.colour]
        return facts.SeatOffered(who, Who(friends[0])) if friends else None
    if note.move:
        # Its price was not kept, and can be known only while the move is open again.
        is_open = old.game and is_legal(old.game, note.move)
        return facts.Undone(who, facts.priced(old.game, note.move), 0) if old.game and is_open else None
    return SIMPLE_NOTES[note.kind](who) if note.kind in SIMPLE_NOTES else None
