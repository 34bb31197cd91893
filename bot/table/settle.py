"""What follows every command: whatever has lost its reason is dropped, and whatever can go ahead does."""

from datetime import datetime

from msgspec.structs import replace

from bot.table import deadlines, facts, grace, waiting
from bot.table.model import PaceVote, Playing, StopVote, Table
from bot.table.pending import Pending
from bot.table.result import Cause
from bot.table.rules import autoplay, moves
from bot.table.timers import COMPUTER_PAUSE, PAUSE_FOR_UNDO, Countdown, Timer
from engine.actions import EndTurn, Roll, Stop
from engine.events import Acted
from engine.game import Auction, Game, Stay, Step
from engine.legal import waiting_for


def settle(pending: Pending) -> None:
    # Any of the first three can end the game.
    for step in (
        _count_pace_vote,
        _release_held_roll,
        _count_stop_vote,
        _drop_offers,
        _drop_undo,
        _set_timers,
    ):
        if pending.is_playing:
            step(pending)
    pending.table = table = waiting.allowing_for(pending.table, pending.schedules, pending.now)
    stands_still = table.tournament and table.game and not table.is_running and not table.is_closed
    pending.change_table(still_since=(table.still_since or pending.now) if stands_still else None)
    pending.change_table(changed_at=pending.now, deadline=deadlines.next_deadline(pending.table))


def _release_held_roll(pending: Pending) -> None:
    _set_grace(pending)
    play = pending.play
    if not (held := play.held_roll):
        return
    turn = play.game.turn
    is_still_theirs = (turn.player, turn.number, turn.step) == (held.player, held.turn, Step.ROLL)
    # After an auction the roll would put a purchase under the thumb that had just bid.
    is_withdrawn = not is_still_theirs or isinstance(play.game.bill, Auction)
    if is_withdrawn or pending.table.seat(held.player).changed_hands_since(held.since):
        pending.change(held_roll=None)
    elif pending.table.is_running and not play.grace and not play.game.bill:
        pending.change(held_roll=None)
        moves.act(pending, Roll(held.player))
        if pending.is_playing:
            _set_grace(pending)


def _set_grace(pending: Pending) -> None:
    play = pending.play
    owed = grace.owed(pending.table, play) if play.grace or pending.restarts_grace else None
    if not owed:
        pending.change(grace=None, deciding=())
    elif pending.restarts_grace or not play.grace or play.grace.left > owed.length:
        pending.change(grace=Timer(owed.length), deciding=owed.deciding)
    else:
        pending.change(deciding=owed.deciding)


def _count_pace_vote(pending: Pending) -> None:
    if not (vote := pending.play.pace_vote):
        return
    table = pending.table
    lapses_at = deadlines.pace_vote_time(pending.play, table.terms)
    if lapse := _lapse(pending, vote, lapses_at, facts.PaceKept):
        pending.change(pace_vote=None)
        pending.tell(lapse)
        return
    agreed = tuple(
        c for c in vote.agreed if c in table.people and not table.seat(c).changed_hands_since(vote.number)
    )
    pending.change(pace_vote=replace(vote, agreed=agreed) if agreed else None)
    if not agreed or pending.table.yet_to_agree_on_pace:
        return
    pending.change(pace_vote=None)
    if not vote.is_stale(pending.now):
        pending.change_table(options=replace(table.options, pace=vote.pace))
        # Every wait is of the old pace's length.
        pending.change(has_changed_pace=True, countdown=None, undoable=None)
        pending.restarts_grace = True
        pending.tell(facts.PaceChanged(vote.pace))
        moves.claim_at_once(pending)


def _count_stop_vote(pending: Pending) -> None:
    table, play = pending.table, pending.play
    if not (vote := play.stop_vote):
        return
    if not vote.lapses_at:
        pending.change(stop_vote=replace(vote, lapses_at=pending.now + table.terms.allowance.idle_game))
    # A vote is among those who were playing when it opened.
    if len(play.game.out) != vote.players_out or _a_seat_changed_hands(table, vote.number):
        pending.change(stop_vote=None)
        pending.tell(facts.VoteLapsed())
    elif lapse := _lapse(pending, vote, vote.lapses_at, facts.PlayedOn):
        pending.change(stop_vote=None)
        pending.tell(lapse)
    elif not table.yet_to_agree:
        is_unanimous = all(colour in vote.agreed for colour in table.people)
        moves.act(pending, Stop(), Cause.AGREED if is_unanimous else Cause.STOPPED_WHILE_AWAY)


def _lapse(
    pending: Pending,
    vote: StopVote | PaceVote,
    lapses_at: datetime | None,
    refusal: type[facts.PlayedOn | facts.PaceKept],
) -> facts.Note | None:
    """Moving without having agreed is a no."""
    for colour in pending.table.people:
        if colour not in vote.agreed and pending.play.attendance_of(colour).acted_at > vote.number:
            return refusal(pending.who(colour))
    return facts.VoteExpired() if lapses_at and lapses_at <= pending.now else None


def _drop_offers(pending: Pending) -> None:
    table = pending.table
    standing = (
        offer
        for offer in pending.play.offers
        if offer.colour in table.people
        and not table.seat(offer.colour).changed_hands_since(offer.since)
        and offer.friend.id not in table.holder_ids
    )
    pending.change(offers=tuple(standing))


def _drop_undo(pending: Pending) -> None:
    play = pending.play
    if not (last := play.undoable):
        return
    moves_since = [fact.action for fact in pending.facts if isinstance(fact, Acted)]
    if last.version == pending.version:
        # The table may have ended the turn, as the move itself would have but for declined facilities.
        moves_since = [move for move in moves_since[1:] if move != EndTurn(last.move.player)]
    is_halted = not pending.table.is_running or _a_seat_changed_hands(pending.table, last.version)
    if moves_since or play.held_roll or is_halted:
        pending.change(undoable=None)


def _set_timers(pending: Pending) -> None:
    table, play = pending.table, pending.play
    computer_pause = None
    if autoplay.computer_is_awaited(table, play):
        computer_pause = play.computer_pause or Timer(PAUSE_FOR_UNDO if play.undoable else COMPUTER_PAUSE)
    attended_in = play.attended_in or play.game.turn.number
    pending.change(
        countdown=_countdown(pending, play), computer_pause=computer_pause, attended_in=attended_in
    )
    if not table.is_running:
        pending.table = deadlines.stopped(pending.table, pending.now)


def _countdown(pending: Pending, play: Playing) -> Countdown | None:
    """The one that is running, for as long as the same people face the same decision."""
    table, game, running = pending.table, play.game, play.countdown
    if play.deciding:
        # The roller's time starts once the claims are decided.
        return None
    awaited, decision = table.awaited, _decision(game)
    if running and running.decision == decision and (awaited or play.paused_by):
        is_new_to_someone = any(table.seat(c).changed_hands_since(running.since) for c in awaited)
        if not is_new_to_someone:
            return running
    allowance = table.terms.allowance
    length = (
        allowance.after_a_bid if isinstance(game.bill, Auction) and game.bill.highest else allowance.decision
    )
    return Countdown(length, decision=decision, since=pending.version) if length and awaited else None


def _decision(game: Game) -> str:
    match game.bill:
        case None:
            open_now = f"pick {waiting_for(game)}" if game.is_drafting else str(game.turn.step)
        case Stay(claim):
            open_now = f"stay {claim.turn}"
        case Auction(highest=highest):
            open_now = f"bid {highest.amount if highest else 0}"
        case debt:
            open_now = f"debt {debt.amount}"
    return f"{game.turn.number} {game.auctions_opened} {open_now}"


def _a_seat_changed_hands(table: Table, since: int) -> bool:
    return any(seat.changed_hands_since(since) for seat in table.seats)
