"""The house rules that a lobby can choose, and those that its pace decides."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.table.commands import SetRule
from bot.table.refusal import Refused
from bot.table.timers import Pace
from engine.house_rules import CLASSIC, PRESETS, HouseRules

PRESET = "preset"
CHOICES: dict[str, tuple[int | None, ...]] = {
    "automatic_claims": (False, True),
    "half_price_buyout": (False, True),
    "starting_cash": (None, 8_000, 16_000, 20_000, 25_000),
    "round_limit": (None, 6, 9, 15, 25),
}
# By post, nobody could win a race to claim.
FIXED_BY_PACE: dict[Pace, dict[str, object]] = {Pace.POST: {"automatic_claims": True}}


def rules_in_force(rules: HouseRules, pace: Pace) -> HouseRules:
    return replace(rules, **FIXED_BY_PACE.get(pace, {}))


def presets_at(pace: Pace) -> dict[str, HouseRules]:
    """Less any that the pace would turn into another."""
    in_force = {name: rules_in_force(rules, pace) for name, rules in PRESETS.items()}
    return {
        name: rules
        for name, rules in PRESETS.items()
        if in_force[name] == rules or in_force[name] not in PRESETS.values()
    }


def single_changes(rules: HouseRules, pace: Pace) -> Iterator[tuple[str, int]]:
    """Each rule that can be set to another value, and that value. 0 is off."""
    for name, values in CHOICES.items():
        if name not in FIXED_BY_PACE.get(pace, {}):
            yield from ((name, int(value or 0)) for value in values if value != getattr(rules, name))


def changed(rules: HouseRules, pace: Pace, choice: SetRule) -> HouseRules:
    if choice.name == PRESET and choice.value in PRESETS:
        return PRESETS[choice.value]
    values = {str(int(value or 0)): value for value in CHOICES.get(choice.name, ())}
    if choice.value not in values:
        raise Refused("stale")
    value = values[choice.value] or getattr(CLASSIC, choice.name)
    if FIXED_BY_PACE.get(pace, {}).get(choice.name, value) != value:
        raise Refused("rule-fixed-by-pace")
    return replace(rules, **{choice.name: value})
