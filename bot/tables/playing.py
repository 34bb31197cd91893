"""Moves at a table: who may make them, the grace for claims, and the computer seats."""

from random import Random

from msgspec.structs import replace

from bot.tables.table import Change, Grace, Refused, Table
from engine.actions import Action, Bid, ClaimAction, Move, Pass, Resign, Roll, RollNights, Sell, Stop
from engine.dice import Dice
from engine.game import Colour, Game, Stay, Step
from engine.play import apply, check
from engine.players import next_move
from engine.refusals import IllegalAction
from engine.rules.claims import usable_claims
from engine.simulation import play_on


def occasion(game: Game, move: Move) -> str:
    """Names the decision that a move answers. A button holds it, and so can never answer another.

    It changes no sooner than it must: a claim or a bid outlives other players' clicks.
    """
    match move:
        case ClaimAction() | Resign():
            return ""
        case RollNights():
            return str(game.bill.claim.turn) if isinstance(game.bill, Stay) else ""
        case Sell() | Bid() | Pass():
            return f"{game.last_drive.turn if game.last_drive else 0}.{game.auctions_opened}"
        case _:
            return str(game.turn.number)


def seat_in_game(table: Table, user_id: int) -> tuple[Game, Colour]:
    if not table.game:
        raise Refused("not-begun")
    if not (colour := table.colour_of(user_id)):
        raise Refused("spectator")
    if not table.game.is_playing(colour):
        raise Refused("not-in-game")
    return table.game, colour


def vet(table: Table, move: Move, meant_for: str) -> None:
    assert table.game
    if occasion(table.game, move) != meant_for:
        raise Refused("stale")
    try:
        check(table.game, move)
    except IllegalAction as error:
        raise Refused(error.why, table, **error.details) from error


def make_move(table: Table, move: Move, meant_for: str, dice: Dice) -> Change:
    assert table.game
    vet(table, move, meant_for)
    if isinstance(move, Roll) and table.grace:
        if table.roll_is_held:
            raise Refused("roll-held")
        return Change(replace(table, held_roll=table.game.turn.number))
    return act(table, move, dice)


def act(table: Table, action: Action, dice: Dice) -> Change:
    """Apply the action, and whatever must follow it at once."""
    events = []
    following: Action | None = action
    while following:
        assert table.game
        game, caused = apply(table.game, following, dice)
        events += caused
        # A vote to stop was among those who were playing when it opened.
        vote = table.stop_vote if game.out == table.game.out else None
        table = replace(table, game=game, closed=bool(game.ending), grace=_grace(table, game), stop_vote=vote)
        following = _computer_claim(table) or _held_roll(table)
    return Change(table, events)


def automatic_move(table: Table) -> Move | None:
    """The move that the table will make by itself, once its pause is over."""
    move = _held_roll(table) or _computer_move(table)
    return None if isinstance(move, Roll) and table.grace else move


def play_out(table: Table, dice: Dice) -> Change:
    """Finish a game that only computers are left in, instead of filling the channel with it."""
    assert table.game
    game, events = table.game, []
    for position, caused in play_on(game, table.computers, dice, Random()):
        game = position
        events += caused
    if not game.ending:
        game, caused = apply(game, Stop(), dice)
        events += caused
    return Change(replace(table, game=game, closed=True), events)


def _grace(table: Table, game: Game) -> Grace | None:
    roller, last = game.turn.player, game.last_drive
    if game.bill or game.turn.step is not Step.ROLL or not last or last.player == roller:
        return None
    waiting = any(claim.player != roller and claim.player in table.people for claim in usable_claims(game))
    return Grace() if waiting else None


def _held_roll(table: Table) -> Roll | None:
    game = table.game
    if not game or table.closed or table.grace or game.bill:
        return None
    return Roll(game.turn.player) if table.roll_is_held and game.turn.step is Step.ROLL else None


def _computer_move(table: Table) -> Move | None:
    # Seeded by the version, so that asking twice gives one answer.
    return next_move(table.game, table.computers, Random(table.version)) if table.game else None


def _computer_claim(table: Table) -> Move | None:
    """Computers claim without their pause, or a quick thumb could always roll first."""
    move = _computer_move(table)
    return move if isinstance(move, ClaimAction) else None
