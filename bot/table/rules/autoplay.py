"""The moves that nobody clicks: computers', and those made for people who are not there."""

from random import Random

from msgspec.structs import replace

from bot.table import facts, grace, waiting
from bot.table.model import Playing, Table
from bot.table.pending import Pending
from bot.table.rules import moves
from engine.actions import Move, Stop
from engine.game import Auction
from engine.legal import waiting_for
from engine.players import next_move
from engine.players.caretaker import careful_move
from engine.simulation import MOST_TURNS


def computer_is_awaited(table: Table, play: Playing) -> bool:
    """For its own move, or for one that it makes for a person."""
    if table.terms.is_private and any(not play.attendance_of(c).has_moved for c in table.awaited):
        # A position that is tried again stays as it was, even in an auction.
        return False
    return table.is_running and any(
        c not in table.present or table.move_made_for(c) for c in waiting_for(play.game)
    )


def play_for_computers(pending: Pending) -> None:
    """Every move up to the next that is a person's choice, or that waits for a person's claim."""
    generator = Random(pending.version)
    while True:
        moves.act_for(pending, _automatic_move(pending, generator))
        table, play = pending.table, pending.table.phase
        if not isinstance(play, Playing) or not computer_is_awaited(table, play):
            return
        if grace.owed(table, play) or grace.must_be_seen(table, play):
            return


def time_out(pending: Pending) -> None:
    """One careful move for each person who was waited for: only an auction waits for several."""
    before, terms = pending.play.game, pending.table.terms
    # Twenty seconds of silence at a live auction is how most people pass, and no sign of having left.
    counts = not (terms.is_watched and isinstance(before.bill, Auction))
    for colour in pending.table.awaited:
        if not pending.is_playing:
            return
        game = pending.play.game
        if game is not before and not (isinstance(game.bill, Auction) and colour in waiting_for(game)):
            continue
        timeouts = pending.play.attendance_of(colour).timeouts + counts
        pending.change_attendance(colour, timeouts=timeouts, has_missed_turn=terms.is_by_post)
        who = pending.who(colour)
        pending.tell(facts.WentAway(who) if pending.play.is_away(colour) else facts.TimedOut(who))
        moves.act_for(pending, careful_move(game, colour))


def remind(pending: Pending) -> None:
    if countdown := pending.play.countdown:
        pending.change(countdown=replace(countdown, reminded=True))
        pending.table = waiting.until_morning(pending.table, pending.schedules, pending.now)
        pending.tell(facts.Reminded())


def play_out(pending: Pending) -> None:
    """Finish a game that only computers are left in, in one step."""
    generator, last_turn = Random(pending.version), pending.play.game.turn.number + MOST_TURNS
    while pending.is_playing and pending.play.game.turn.number < last_turn:
        moves.act_for(pending, _automatic_move(pending, generator))
    if pending.is_playing:
        moves.act(pending, Stop())


def _automatic_move(pending: Pending, generator: Random) -> Move:
    table, play = pending.table, pending.play
    if move := next_move(play.game, table.computers, pending.computers_generator(generator)):
        return move
    for colour in waiting_for(play.game):
        if colour in table.present and (move := table.move_made_for(colour)):
            return move
    # A kept seat is played as after a time-out, so that staying away never pays better than playing.
    return careful_move(play.game, next(filter(play.is_away, waiting_for(play.game))))
