"""How a game is won, and who is winning it."""

from typing import Literal

from engine.game import Colour, Game
from engine.house_rules import HouseRules

Goal = Literal["last-standing", "round-limit", "first-bankruptcy", "limit-or-bankruptcy"]


def goal_of(rules: HouseRules, players: int) -> Goal:
    """Net worth decides each but `last-standing`."""
    # Between two, the first bankruptcy leaves only one anyway.
    if rules.first_bankruptcy_ends and players > 2:
        return "limit-or-bankruptcy" if rules.round_limit else "first-bankruptcy"
    return "round-limit" if rules.round_limit else "last-standing"


def is_won_on_worth(rules: HouseRules, players: int) -> bool:
    return goal_of(rules, players) != "last-standing"


def rounds_left(game: Game) -> int | None:
    """Counting this one. A bill that is settled after the last round is still part of it."""
    limit = game.rules.round_limit
    return max(1, limit - game.round + 1) if limit and not game.ending else None


def place_of(game: Game, colour: Colour) -> int:
    """By net worth and then cash, as at the end. Until then, those who are level share a place."""
    if game.ending:
        return game.ending.ranking.index(colour) + 1
    scores = {player.colour: (game.net_worth(player.colour), player.cash) for player in game.players}
    return 1 + sum(score > scores[colour] for score in scores.values())
