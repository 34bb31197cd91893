"""The moves that nobody clicks: computers', and those made for people who are not there."""

from random import Random

from msgspec.structs import replace

from bot.table import facts, grace
from bot.table.draft import Draft
from bot.table.model import Playing, Table
from bot.table.places import Private
from bot.table.rules import moves
from bot.table.timers import Pace
from engine.actions import Move, Stop
from engine.game import Auction
from engine.legal import waiting_for
from engine.players import next_move
from engine.players.caretaker import careful_move
from engine.simulation import MOST_TURNS


def computer_is_awaited(table: Table, play: Playing) -> bool:
    """For its own move, or for one that it makes for a person."""
    if isinstance(table.place, Private) and any(not play.attendance_of(c).has_moved for c in table.awaited):
        # A position that is tried again stays as it was, even in an auction.
        return False
    present = table.present
    return table.is_running and any(
        c not in present or table.move_made_for(c) for c in waiting_for(play.game)
    )


def move_for_a_computer(draft: Draft, generator: Random) -> None:
    moves.act_for(draft, _automatic_move(draft.table, draft.play, draft.computers_generator(generator)))


def play_for_computers(draft: Draft) -> None:
    """Every move up to the next that is a person's choice, or that waits for a person's claim."""
    generator = Random(draft.version)
    while True:
        move_for_a_computer(draft, generator)
        table, play = draft.table, draft.table.phase
        if not isinstance(play, Playing) or not computer_is_awaited(table, play):
            return
        if grace.owed(table, play) or grace.must_be_seen(table, play):
            return


def time_out(draft: Draft) -> None:
    """One careful move for each person who was waited for: only an auction waits for several."""
    before, pace = draft.play.game, draft.table.options.pace
    # Twenty seconds of silence at a live auction is how most people pass, and no sign of having left.
    counts = not (pace is Pace.LIVE and isinstance(before.bill, Auction))
    for colour in draft.table.awaited:
        if not draft.is_playing:
            return
        game = draft.play.game
        if game is not before and not (isinstance(game.bill, Auction) and colour in waiting_for(game)):
            continue
        timeouts = draft.play.attendance_of(colour).timeouts + counts
        draft.change_attendance(colour, timeouts=timeouts, has_missed_turn=pace is Pace.POST)
        who = draft.who(colour)
        draft.tell(facts.WentAway(who) if draft.play.is_away(colour) else facts.TimedOut(who))
        moves.act_for(draft, careful_move(game, colour))


def remind(draft: Draft) -> None:
    if countdown := draft.play.countdown:
        draft.change(countdown=replace(countdown, reminded=True))
        draft.tell(facts.Reminded())


def play_out(draft: Draft) -> None:
    """Finish a game that only computers are left in, in one step."""
    generator, last_turn = Random(draft.version), draft.play.game.turn.number + MOST_TURNS
    while draft.is_playing and draft.play.game.turn.number < last_turn:
        move_for_a_computer(draft, generator)
    if draft.is_playing:
        moves.act(draft, Stop())


def _automatic_move(table: Table, play: Playing, generator: Random) -> Move:
    if move := next_move(play.game, table.computers, generator):
        return move
    for colour in waiting_for(play.game):
        if colour in table.present and (move := table.move_made_for(colour)):
            return move
    # A kept seat is played as after a time-out, so that staying away never pays better than playing.
    return careful_move(play.game, next(filter(play.is_away, waiting_for(play.game))))
