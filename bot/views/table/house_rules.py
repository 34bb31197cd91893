"""Choosing house rules, and saying which hold."""

from collections.abc import Iterator

from bot.table.commands import SetRule
from bot.table.model import Lobby, Table
from bot.table.rules.house_rules import CHOICES, PRESET, presets_at, rules_in_force, single_changes
from bot.table.timers import Pace
from bot.views.controls import Control
from bot.views.message import Option, Row, option, select_row
from data.catalogue import Catalogue
from engine.board import standard_board
from engine.house_rules import PRESETS, HouseRules


def rules_line(rules: HouseRules, say: Catalogue) -> str:
    preset = next((name for name, preset in PRESETS.items() if preset == rules), "custom")
    changed = [_rule(name, value, say) for name in CHOICES if (value := getattr(rules, name))]
    return " · ".join((say("house-rules", preset=say(f"preset-{preset}")), *changed))


def rules_row(table: Table, lobby: Lobby, say: Catalogue) -> Row:
    pace = table.options.pace
    options = [preset_option(name, SetRule(PRESET, name), say) for name in presets_at(pace)]
    options += rule_options(rules_in_force(lobby, pace), pace, say)
    return select_row(table.id, "house_rules", options, say("choose-house-rules"))


def rule_options(rules: HouseRules, pace: Pace, say: Catalogue) -> Iterator[Option]:
    for name, value in single_changes(rules, pace):
        about = say(f"about-rule-{name}", more=int(value > standard_board().starting_cash)) if value else None
        yield option(_rule(name, value, say), SetRule(name, str(value)), about)


def preset_option(name: str, control: Control, say: Catalogue, is_chosen: bool = False) -> Option:
    rules = PRESETS[name]
    about = say(f"about-preset-{name}", rounds=rules.round_limit or 0, cash=rules.starting_cash or 0)
    return option(say(f"preset-{name}"), control, about, "📜", is_chosen)


def _rule(name: str, value: int, say: Catalogue) -> str:
    return say(f"rule-{name}", value=int(value))
