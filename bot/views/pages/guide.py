"""The pages of `/hotels rules`."""

from bot.table.model import Lobby, Table
from bot.table.refusal import Refused
from bot.views.controls import RulesPage
from bot.views.ids import NO_TABLE
from bot.views.message import Message, Text, option, select_row
from bot.views.pictures import empty_board
from bot.views.table.goal import goal, players_at
from data.catalogue import Catalogue
from engine.board import standard_board
from engine.goal import is_won_on_worth
from engine.house_rules import TWO_PLAYER_CASH, HouseRules

TOPICS = (
    "basics",
    "board",
    "building",
    "entrances",
    "claims",
    "auctions",
    "table",
    "house",
    "daily",
    "league",
    "seasons",
)


def rules_page(topic: str, say: Catalogue, table: Table | None = None) -> Message:
    """The first page opens with how this table's game is won."""
    if topic not in TOPICS:
        raise Refused("stale")
    board = standard_board()
    rules = _rules_at(table) if table else None
    cash = rules.cash_for(players_at(table)) if table and rules and topic == TOPICS[0] else None
    text = say(
        f"page-{topic}",
        goal=_goal_at(table, rules, say) if table and rules else say("rules-goal-any"),
        cash=cash or board.starting_cash,
        two_player_cash=TWO_PLAYER_CASH,
        salary=board.salary,
        note=board.smallest_note,
    )
    options = (option(say(f"topic-{other}"), RulesPage(other)) for other in TOPICS)
    topics = select_row(NO_TABLE, "rules", options, say("choose-topic"))
    return Message([Text(text), topics], [empty_board("legend.jpg", say)] if topic == "board" else [])


def _rules_at(table: Table) -> HouseRules | None:
    return table.phase.rules if isinstance(table.phase, Lobby) else table.game.rules if table.game else None


def _goal_at(table: Table, rules: HouseRules, say: Catalogue) -> str:
    is_on_worth = is_won_on_worth(rules, players_at(table))
    return say("rules-goal-here", goal=goal(table, rules, say), worth=int(is_on_worth))
