"""The house rules that a lobby can choose, and those that its pace decides."""

from typing import Any, Protocol

from msgspec.structs import replace

from bot.table.commands import SetRule
from bot.table.refusal import Refused
from bot.table.terms import has_automatic_claims
from bot.table.timers import Pace
from engine.house_rules import CLASSIC, EUROPEAN, PRESETS, HouseRules

PRESET = "preset"
CHOICES: dict[str, tuple[int | None, ...]] = {
    "automatic_claims": (False, True),
    "sharp_eyes": (False, True),
    "draft": (False, True),
    "extra_picks": (0, 1, 2),
    "reserve_price": (False, True),
    "first_bankruptcy_ends": (False, True),
    "half_price_buyout": (False, True),
    "two_player_cash": (False, True),
    "starting_cash": (None, 8_000, 16_000, 20_000, 24_000, 25_000, 50_000),
    "round_limit": (None, 6, 9, 11, 13, 15, 25),
}
# Each of these turns the other off.
RIVALS = {"automatic_claims": "sharp_eyes", "sharp_eyes": "automatic_claims"}
FIXED_BY_POST = {"automatic_claims": True, "sharp_eyes": False}


class Chosen(Protocol):
    """What a lobby has chosen, or a server for its lobbies."""

    @property
    def house_rules(self) -> HouseRules: ...

    @property
    def claims_by_hand(self) -> bool: ...


def rules_in_force(chosen: Chosen, pace: Pace) -> HouseRules:
    is_automatic = has_automatic_claims(pace, chosen.claims_by_hand)
    return replace(chosen.house_rules, **FIXED_BY_POST) if is_automatic else chosen.house_rules


def presets_at(pace: Pace) -> list[str]:
    """By post, Classic would only be Family by another name."""
    return [name for name, rules in PRESETS.items() if pace is not Pace.POST or rules != CLASSIC]


def changed(rules: HouseRules, choice: SetRule) -> HouseRules:
    if choice.name == PRESET and choice.value in PRESETS:
        return PRESETS[choice.value]
    values = {str(int(value or 0)): value for value in CHOICES.get(choice.name, ())}
    if choice.value not in values:
        raise Refused("stale")
    value = values[choice.value] or getattr(CLASSIC, choice.name)
    turned_off = {RIVALS[choice.name]: False} if value and choice.name in RIVALS else {}
    return replace(rules, **{choice.name: value}, **turned_off)


def after_choosing(chosen: Chosen, pace: Pace, choice: SetRule) -> dict[str, Any]:
    """The new `rules` and `claims_by_hand`."""
    rules = changed(chosen.house_rules, choice)
    if (
        pace is Pace.POST
        and choice.name in FIXED_BY_POST
        and getattr(rules, choice.name) != FIXED_BY_POST[choice.name]
    ):
        raise Refused("rule-fixed-by-pace")
    if choice.name == PRESET:
        return {"rules": rules, "claims_by_hand": rules in (CLASSIC, EUROPEAN)}
    by_hand = not rules.automatic_claims if choice.name in RIVALS else chosen.claims_by_hand
    return {"rules": rules, "claims_by_hand": by_hand}


def after_choosing_all(chosen: Chosen, pace: Pace, rules: HouseRules) -> dict[str, Any]:
    """As `after_choosing`, for a whole set of rules. Claims that were left alone still follow the pace."""
    if _claims_in(rules) == _claims_in(rules_in_force(chosen, pace)):
        return {"rules": replace(rules, **_claims_in(chosen.house_rules))}
    if pace is Pace.POST:
        raise Refused("rule-fixed-by-pace")
    return {"rules": rules, "claims_by_hand": not rules.automatic_claims}


def _claims_in(rules: HouseRules) -> dict[str, bool]:
    return {name: getattr(rules, name) for name in RIVALS}
