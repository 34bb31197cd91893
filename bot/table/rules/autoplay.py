"""The moves that nobody clicks: computers', and those made for people who are not there."""

from random import Random

from msgspec.structs import replace

from bot.table import facts
from bot.table.draft import Draft
from bot.table.model import Playing, Table
from bot.table.rules import moves
from bot.table.timers import Pace
from engine.actions import Move, Stop
from engine.game import Auction
from engine.legal import waiting_for
from engine.players import next_move
from engine.players.caretaker import careful_move
from engine.simulation import MOST_TURNS


def computer_is_awaited(table: Table, play: Playing) -> bool:
    present = table.present
    return table.is_running and any(colour not in present for colour in waiting_for(play.game))


def move_for_a_computer(draft: Draft, generator: Random) -> None:
    moves.act(draft, _automatic_move(draft.table, draft.play, generator))


def time_out(draft: Draft) -> None:
    """One careful move for each person who was waited for: only an auction waits for several."""
    before = draft.play.game
    # Twenty seconds of silence at a live auction is how most people pass, and no sign of having left.
    counts = not (draft.table.options.pace is Pace.LIVE and isinstance(before.bill, Auction))
    for colour in draft.table.awaited:
        if not draft.is_playing:
            return
        game = draft.play.game
        if game is not before and not (isinstance(game.bill, Auction) and colour in waiting_for(game)):
            continue
        draft.change_attendance(colour, timeouts=draft.play.attendance_of(colour).timeouts + counts)
        who = draft.who(colour)
        draft.tell(facts.WentAway(who) if draft.play.is_away(colour) else facts.TimedOut(who))
        moves.act(draft, careful_move(game, colour))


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
    # A kept seat is played as after a time-out, so that staying away never pays better than playing.
    return careful_move(play.game, next(filter(play.is_away, waiting_for(play.game))))
