"""Small positions for tests, written the way a player would describe them."""

from msgspec.structs import replace

from engine.actions import EndTurn, Roll
from engine.dice import ScriptedDice
from engine.game import Colour, Hotel, Player, Step, Turn
from engine.legal import legal_actions
from engine.play import apply
from engine.refusals import IllegalAction
from engine.rules.opening import new_game

RED, YELLOW, BLUE, GREEN = Colour


def seat(at=0, cash=12_000, **hotels):
    """`royal=0` is bare land; `royal=(2, 21, 12)` is two buildings with entrances on 21 and 12."""
    return at, cash, {key: held if isinstance(held, tuple) else (held,) for key, held in hotels.items()}


def position(**seats):
    """The first seat named is about to roll."""
    colours = [Colour(name) for name in seats]
    game, _ = new_game(colours, ScriptedDice([6, 1, 1, 1]))
    owned = {
        key: Hotel(key, Colour(name), stage, tuple(entrances))
        for name, (_, _, hotels) in seats.items()
        for key, (stage, *entrances) in hotels.items()
    }
    return replace(
        game,
        players=tuple(Player(Colour(name), cash, at) for name, (at, cash, _) in seats.items()),
        hotels=tuple(owned.get(hotel.key, hotel) for hotel in game.hotels),
        turn=Turn(1, colours[0]),
    )


def play(game, action, *dice):
    return apply(game, action, ScriptedDice(dice))[0]


def events_of(game, action, *dice, kind=object):
    return [event for event in apply(game, action, ScriptedDice(dice))[1] if isinstance(event, kind)]


def roll(game, pips):
    return play(game, Roll(game.turn.player), pips)


def roll_and_decline(game, pips):
    game = roll(game, pips)
    return game if game.turn.step is Step.ROLL else play(game, EndTurn(game.turn.player))


def options(game, player, kind):
    return [move for move in legal_actions(game, player) if isinstance(move, kind)]


def why_not(game, action):
    try:
        play(game, action, 1)
    except IllegalAction as refusal:
        return refusal.why
    raise AssertionError(f"{action} is legal")
