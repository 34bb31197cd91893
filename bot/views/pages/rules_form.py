"""Every house rule in one form, for a lobby or a server, and the rules that its answers come to."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.table.refusal import Refused
from bot.table.rules.house_rules import CHOICES, Chosen, rules_in_force
from bot.table.timers import Pace
from bot.views.controls import OnTable, SubmitSettings
from bot.views.ids import custom_id
from bot.views.message import CheckboxField, Field, Form, Option, RadioField, SelectField
from bot.views.table.house_rules import rule_name
from data.catalogue import Catalogue
from engine.board import standard_board
from engine.house_rules import HouseRules

Settings = Mapping[str, Any]

SWITCHES_FIELD = "switches"
SWITCHES = ("first_bankruptcy_ends", "half_price_buyout", "reserve_price", "two_player_cash")
# For each other field, what each answer sets. Rules that depend on each other share a field.
ANSWERS: Mapping[str, Mapping[str, Settings]] = {
    "claims": {
        "by_hand": {"automatic_claims": False, "sharp_eyes": False},
        "automatic_claims": {"automatic_claims": True, "sharp_eyes": False},
        "sharp_eyes": {"automatic_claims": False, "sharp_eyes": True},
    },
    "hotels": {
        "0": {"draft": False},
        **{str(1 + extra): {"draft": True, "extra_picks": extra} for extra in (0, 1, 2)},
    },
    **{
        name: {str(value or 0): {name: value} for value in CHOICES[name]}
        for name in ("round_limit", "starting_cash")
    },
}


def rules_form(table_id: int, chosen: Chosen, pace: Pace, say: Catalogue) -> Form:
    rules = rules_in_force(chosen, pace)
    switches = [
        Option(rule_name(name, True, say), name, say(f"about-rule-{name}"), is_chosen=getattr(rules, name))
        for name in SWITCHES
    ]
    fields = [
        _amounts("round_limit", rules, say),
        _amounts("starting_cash", rules, say),
        _claims(rules, pace, say),
        _hotels(rules, say),
        CheckboxField(SWITCHES_FIELD, say("field-switches"), switches),
    ]
    answer = OnTable.SUBMIT_RULES if table_id else SubmitSettings.RULES
    return Form(custom_id(table_id, answer), say("form-rules"), fields)


def rules_from(answers_to: Callable[[str], Sequence[str]]) -> HouseRules:
    settings: dict[str, Any] = {name: name in answers_to(SWITCHES_FIELD) for name in SWITCHES}
    for field, answers in ANSWERS.items():
        match answers_to(field):
            case [answer] if answer in answers:
                settings |= answers[answer]
            case _:
                raise Refused("stale")
    return HouseRules(**settings)


def _holds(field: str, answer: str, rules: HouseRules) -> bool:
    return all(getattr(rules, name) == value for name, value in ANSWERS[field][answer].items())


def _amounts(name: str, rules: HouseRules, say: Catalogue) -> Field:
    options = [
        Option(rule_name(name, int(answer), say), answer, is_chosen=_holds(name, answer, rules))
        for answer in ANSWERS[name]
    ]
    about = say(f"about-rule-{name}", cash=standard_board().starting_cash)
    return SelectField(name, say(f"field-{name}"), options, about)


def _claims(rules: HouseRules, pace: Pace, say: Catalogue) -> Field:
    options = [
        Option(
            rule_name(name, True, say), name, say(f"about-rule-{name}"), None, _holds("claims", name, rules)
        )
        for name in ANSWERS["claims"]
    ]
    if pace is Pace.POST:
        only = [option for option in options if option.is_chosen]
        return SelectField("claims", say("field-claims"), only, say("refused-rule-fixed-by-pace"))
    return RadioField("claims", say("field-claims"), options)


def _hotels(rules: HouseRules, say: Catalogue) -> Field:
    options = [
        Option(say("rule-hotels", count=int(count)), count, is_chosen=_holds("hotels", count, rules))
        for count in ANSWERS["hotels"]
    ]
    return RadioField("hotels", say("field-hotels"), options, say("about-rule-draft"))
