"""What must hold after any fault: the store, the players' ledger and the channel all agree."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from bot.store import Store
from bot.table.facts import Change, MadeFor
from bot.table.model import Playing, Table
from bot.table.rules.moves import request_for
from bot.table.seats import Person
from bot.table.timers import Pace
from bot.views.ids import words_of
from data.catalogue import catalogue
from engine import replay
from engine.actions import EndTurn, Resign, Roll, Stop
from engine.events import Acted, Event, Moved
from engine.legal import legal_actions
from engine.record import encode_event
from render.description import describe_board
from tests.rig.controls import controls_of, live_messages
from tests.rig.ledger import Ledger, MoveKey, Outcome, outcome
from tests.rig.party import Party
from tests.rig.world import Channel


async def audit_moves(store: Store, party: Party) -> None:
    """No acknowledged move is lost, no refused one is made, and none is made twice."""
    for table_id, ledger in list(party.ledgers.items()):
        table = await store.table(table_id)
        assert table, f"Table {table_id} is lost"
        changes = await store.changes(table_id)
        events = [event for change in changes for event in change.events]
        _compare(table, _moves_in(table, events, ledger.moves_before), ledger, _turns_ended_unasked(changes))


async def audit_channel(store: Store, channel: Channel) -> None:
    """One message has live buttons, and it shows the stored game."""
    stored, live = await store.in_channel(channel.id), live_messages(channel)
    expected = 1 if stored else 0
    assert len(live) == expected, f"{len(live)} live messages, not {expected}: {[m.text for m in live]}"
    controls = (control for message in channel.messages.values() for control in controls_of(message))
    results = Counter(control.table_id for control in controls if control.name == "rematch")
    assert max(results.values(), default=0) <= 1, "A game's result was posted twice"
    if not stored:
        return
    (table, [display, *_]), [message] = stored, live
    assert display.is_current, "The table is stored as not shown"
    assert display.posted and display.posted.message_id == message.id, (
        "The live message is not the stored one"
    )
    if not (game := table.game):
        return
    described = describe_board(game, catalogue(display.language))
    assert message.pictures == [described], "The picture is of another position"
    legal = {
        words_of(request_for(game, move)): move.__struct_config__.tag
        for colour in (table.present if table.is_running else ())
        for move in legal_actions(game, colour)
        if not isinstance(move, Resign) and not (isinstance(move, Roll) and _roll_is_held(table))
    }
    offered = {":".join(control.words): control.name for control in controls_of(message) if control.is_move}
    assert offered.keys() <= legal.keys(), f"Offered but not legal: {offered.keys() - legal.keys()}"
    # By kind, since only a few of the legal bids have buttons.
    assert set(offered.values()) == set(legal.values()), f"Of {legal}, only {offered} are offered"


def _roll_is_held(table: Table) -> bool:
    return isinstance(table.phase, Playing) and table.phase.held_roll is not None


def _moves_in(table: Table, events: list[Event], skipped: int) -> Counter[MoveKey]:
    assert table.game
    games = list(replay(map(encode_event, events)))
    assert games[-1] == table.game, "The record does not replay to the stored game"
    actions = [event.action for event in events if isinstance(event, Acted)]
    played = list(zip(games, actions, strict=False))[skipped:]
    if _roll_is_held(table):
        # It is acknowledged and stored, but not in the record until the grace ends.
        played.append((table.game, Roll(table.game.turn.player)))
    return Counter(
        MoveKey(move.player, words_of(request_for(game, move)))
        for game, move in played
        if not isinstance(move, Stop)
    )


def _turns_ended_unasked(changes: Sequence[Change]) -> set[MoveKey]:
    """The bot ends a turn that waits only for facilities which its player has declined before."""
    ended, turn = set(), 0
    for before, fact in pairwise(fact for change in changes for fact in change.facts):
        turn += isinstance(fact, Moved)
        if isinstance(before, MadeFor) and isinstance(fact, Acted) and isinstance(fact.action, EndTurn):
            ended.add(MoveKey(fact.action.player, f"move:{turn}:end_turn"))
    return ended


def _compare(table: Table, recorded: Counter[MoveKey], ledger: Ledger, unasked: set[MoveKey]) -> None:
    people = {seat.colour for seat in table.seats if isinstance(seat.occupant, Person)}
    for key in {*recorded, *ledger.clicks}:
        told = Counter(map(outcome, ledger.clicks.get(key, ())))
        assert recorded[key] <= 1, f"{key} was made {recorded[key]} times"
        assert told[Outcome.MADE] <= 1, f"{key} was acknowledged {told[Outcome.MADE]} times"
        assert told[Outcome.MADE] <= recorded[key], f"{key} was acknowledged and is lost"
        # At a live table the clock may have moved for them.
        if (
            recorded[key]
            and key.player in people
            and table.options.pace is not Pace.LIVE
            and key not in unasked
        ):
            assert told[Outcome.MADE] or told[Outcome.UNKNOWN], f"{key} was made, yet its player saw {told}"
