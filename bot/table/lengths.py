"""About how long a game takes, from the medians that `benchmarks/lengths.py` measures."""

import csv
from functools import cache
from importlib.resources import files

from msgspec.structs import replace

from engine.house_rules import PRESETS, HouseRules

MEASURED = "lengths.csv"
# These two are allowances, not measurements: a person's turn is two or three taps.
SECONDS_A_PERSON, SECONDS_A_COMPUTER = 20, 3
# One roll in six earns another turn.
TURNS_A_ROUND = 6 / 5


def best_preset(players: int) -> str:
    """Of the presets made for so many, the one in which everyone most often collects a rent."""
    return "duel" if players == 2 else "quick"


def name_of(rules: HouseRules) -> str:
    """Its row in the file."""
    presets = (name for name, preset in PRESETS.items() if preset == rules)
    mix = f"cash={rules.starting_cash or 'usual'} draft={rules.draft:d} ends={rules.first_bankruptcy_ends:d}"
    return next(presets, mix)


def turns_in(rules: HouseRules, players: int) -> int:
    """Who makes the claims changes nothing, so a preset keeps its length at every pace."""
    measured, rules = _measured(), replace(rules, automatic_claims=False, sharp_eyes=False)
    if rules in PRESETS.values():
        return measured[name_of(rules), players]
    endless = HouseRules(
        starting_cash=rules.cash_for(players),
        draft=rules.draft,
        first_bankruptcy_ends=rules.first_bankruptcy_ends,
    )
    # A stored game can have a starting cash that no lobby offers now.
    turns = measured.get((name_of(endless), players), measured["classic", players])
    return min(turns, round(rules.round_limit * players * TURNS_A_ROUND)) if rules.round_limit else turns


def minutes_in(rules: HouseRules, people: int, computers: int) -> int:
    """Rounded to 5 from a quarter of an hour, since it is no more exact than that."""
    turns_each = turns_in(rules, people + computers) / (people + computers)
    minutes = turns_each * (people * SECONDS_A_PERSON + computers * SECONDS_A_COMPUTER) / 60
    return max(1, round(minutes)) if minutes < 15 else 5 * round(minutes / 5)


@cache
def _measured() -> dict[tuple[str, int], int]:
    rows = csv.DictReader((files("data") / MEASURED).read_text("utf-8").splitlines())
    return {(row["rules"], int(row["players"])): int(row["turns"]) for row in rows}
