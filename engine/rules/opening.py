"""Setting up, and the roll for first."""

from collections.abc import Sequence

from engine.board import Board, standard_board
from engine.dice import Dice
from engine.events import Event, RolledForFirst, Started
from engine.formats import NEWEST_FORMAT
from engine.game import Colour, Game, Hotel, Player, Turn
from engine.house_rules import CLASSIC, HouseRules
from engine.rules import drafting
from engine.rules.transition import Transition

FEWEST_PLAYERS = 2


def new_game(
    seats: Sequence[Colour], dice: Dice, board: Board | None = None, rules: HouseRules = CLASSIC
) -> tuple[Game, list[Event]]:
    if len(seats) < FEWEST_PLAYERS or len(set(seats)) != len(seats):
        raise ValueError("a game needs two to four players, each with a different colour")
    board = board or standard_board()
    cash = rules.cash_for(len(seats)) or board.starting_cash
    if cash % board.smallest_note:
        raise ValueError(f"the starting cash must be a multiple of {board.smallest_note}")
    first, rolls = _roll_for_first(seats, dice)
    game = Game(
        board=board,
        seats=tuple(seats),
        first=first,
        players=tuple(Player(colour, cash) for colour in seats),
        hotels=tuple(Hotel(deed.key) for deed in board.deeds),
        turn=Turn(1, first),
        rules=rules,
    )
    if rules.draft:
        drafting.move_on(opening := Transition(game, dice))
        game = opening.game
    started = Started(NEWEST_FORMAT, game.seats, first, cash, board, None if rules == CLASSIC else rules)
    return game, [started, *rolls]


def _roll_for_first(contenders: Sequence[Colour], dice: Dice) -> tuple[Colour, list[RolledForFirst]]:
    rolls: list[RolledForFirst] = []
    while len(contenders) > 1:
        heat = [RolledForFirst(colour, dice.roll()) for colour in contenders]
        highest = max(thrown.roll for thrown in heat)
        contenders = [thrown.player for thrown in heat if thrown.roll == highest]
        rolls += heat
    return contenders[0], rolls
