"""Choosing a preset, and saying which house rules hold."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.table.commands import SetRule
from bot.table.lengths import best_preset
from bot.table.model import Table
from bot.table.rules.house_rules import CHOICES, PRESET, Chosen, presets_at, rules_in_force
from bot.table.timers import Pace
from bot.views.message import Option, Row, option, select_row
from bot.views.table.goal import length, players_at
from data.catalogue import Catalogue
from engine.house_rules import PRESETS, TWO_PLAYER_CASH, HouseRules


def rules_line(rules: HouseRules, say: Catalogue) -> str:
    # A slow pace makes claims automatic, and Quick is still Quick then.
    alike = (rules, replace(rules, automatic_claims=False))
    preset = next((name for each in alike for name, preset in PRESETS.items() if preset == each), "custom")
    changed = [rule_name(name, value, say) for name in CHOICES if (value := getattr(rules, name))]
    return " · ".join((say("house-rules", preset=say(f"preset-{preset}")), *changed))


def chosen_lines(chosen: Chosen, pace: Pace, say: Catalogue) -> Iterator[str]:
    """The rules as they were chosen, and apart from them whatever the pace changes."""
    yield rules_line(chosen.house_rules, say)
    if rules_in_force(chosen, pace) != chosen.house_rules:
        yield f"-# {say('claimed-at-this-pace')}"


def presets_row(table: Table, say: Catalogue) -> Row:
    options = (_preset_option(table, name, say) for name in presets_at(table.options.pace))
    return select_row(table.id, "house_rules", options, say("choose-house-rules"))


def about_preset(name: str, say: Catalogue) -> str:
    return say(f"about-preset-{name}", rounds=PRESETS[name].round_limit or 0, cash=TWO_PLAYER_CASH)


def rule_name(name: str, value: int | None, say: Catalogue) -> str:
    if name == "extra_picks":
        return say("rule-hotels", count=1 + (value or 0))
    return say(f"rule-{name}", value=int(value or 0), cash=TWO_PLAYER_CASH)


def _preset_option(table: Table, name: str, say: Catalogue) -> Option:
    label = say("preset-with-length", preset=say(f"preset-{name}"), length=length(table, PRESETS[name], say))
    players, about, choice = players_at(table), about_preset(name, say), SetRule(PRESET, name)
    if name == best_preset(players):
        return option(label, choice, say("best-preset", players=players, about=about), "⭐")
    return option(label, choice, about, "📜")
