"""How a table's game is won, and about how long it takes."""

from bot.table import lengths
from bot.table.model import Lobby, Table
from bot.table.timers import Pace
from data.catalogue import Catalogue
from engine.game import Colour
from engine.goal import goal_of
from engine.house_rules import HouseRules
from engine.rules.opening import FEWEST_PLAYERS


def players_at(table: Table) -> int:
    """A lobby counts those who are invited, and at least enough for a game."""
    invited = len(table.phase.invited) if isinstance(table.phase, Lobby) else 0
    return min(len(Colour), max(FEWEST_PLAYERS, len(table.seats) + invited))


def goal_line(table: Table, rules: HouseRules, say: Catalogue) -> str:
    return say("goal-line", goal=goal(table, rules, say), length=length(table, rules, say))


def goal(table: Table, rules: HouseRules, say: Catalogue) -> str:
    return say(f"goal-{goal_of(rules, players_at(table))}", rounds=rules.round_limit or 0)


def length(table: Table, rules: HouseRules, say: Catalogue) -> str:
    players, computers = players_at(table), len(table.computers)
    if table.options.pace in (Pace.RELAXED, Pace.POST):
        # Nobody can tell how often people will look in.
        return say("length-turns", turns=round(lengths.turns_in(rules, players) / players))
    return say("length-minutes", minutes=lengths.minutes_in(rules, players - computers, computers))
