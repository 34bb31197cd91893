"""Every catalogue against the English one, and against Discord's limits."""

import re
from itertools import product
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from bot.service import lessons
from bot.table import ladder
from bot.table.facts import TableFact, Untold
from bot.table.result import Cause
from bot.table.rules import house_rules
from bot.table.terms import PACES
from bot.views.pages import guide, rules_form
from data.catalogue import catalogue, language_for, languages, parse_messages
from engine.board import standard_board
from engine.chance_history import What
from engine.game import Colour
from engine.goal import Goal
from engine.house_rules import PRESETS
from engine.obstacles import Why
from engine.review import Reason, Sureness

LOCALES = Path(__file__).parents[2] / "data/locales"
# Offered to every language, for those that need them.
OPTIONAL = {"finale-thousands": {"amount", "dollars"}}
# By the start of the key. A button or an option is made from a `do-`, and an option from the next few.
LIMITS = {
    "do-": 80,
    "language-name": 80,
    "choose-": 150,
    "about-": 100,
    "command-": 100,
    "switch-": 100,
    "pace-": 100,
    "preset-": 100,
    "rule-": 100,
    "topic-": 100,
    "history-option": 100,
    "starters-language": 100,
    "thread-name": 100,
    "form-": 45,
    "field-": 45,
    "bid-title": 45,
    "bid-field": 45,
    "": 2_000,
}
each_language = pytest.mark.parametrize("language", languages())


class Variables(Visitor):
    def __init__(self):
        self.names = set()

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def variables_by_key(language):
    found = {}
    for path in (LOCALES / language).iterdir():
        for entry in parse_messages(path.read_text("utf-8")).body:
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, f"{entry.id.name} is there twice"
                visitor = Variables()
                visitor.visit(entry)
                found[entry.id.name] = visitor.names
    return found


def longest_texts(language):
    say = catalogue(language)
    hotel = max((say.hotel(deed.key) for deed in standard_board().deeds), key=len)
    words = {"hotel": hotel, "host": "名" * 32, "winner": "名" * 32}
    for (key, names), number in product(variables_by_key(language).items(), (0, 1, 1_000_000)):
        yield key, say(key, **{name: words.get(name, number) for name in {*names, "count", "turns"}})


@each_language
def test_a_language_has_every_message_with_the_same_variables(language):
    def required(by_key):
        return {key: names - OPTIONAL.get(key, set()) for key, names in by_key.items()}

    assert required(variables_by_key(language)) == required(variables_by_key("en"))


@each_language
def test_no_label_passes_discords_limits(language):
    for key, text in longest_texts(language):
        limit = next(limit for start, limit in LIMITS.items() if key.startswith(start))
        assert 0 < len(text) <= limit, key


@each_language
def test_each_player_has_a_mark_of_their_own(language):
    assert len({catalogue(language)(f"initial-{colour}") for colour in Colour}) == len(Colour)


def test_chinese_has_no_english_but_the_commands():
    for key, text in longest_texts("zh-TW"):
        assert not re.search("[A-Za-z]", re.sub("`/?hotels[^`]*`", "", text)), key


def test_every_family_of_messages_is_complete():
    families = {
        "reason-": Reason,
        "swing-": get_args(What),
        "hint-next-": Sureness,
        "mistake-better-": Sureness,
        "mistake-nothing-": Sureness,
        "noted-": [
            kind.__struct_config__.tag for kind in get_args(TableFact) if not issubclass(kind, Untold)
        ],
        "ended-": Cause,
        "why-": get_args(Why),
        "lesson-": lessons.EVERY_TOPIC,
        "page-": guide.TOPICS,
        "topic-": guide.TOPICS,
        "rule-": {*house_rules.CHOICES, "by_hand"} - {"extra_picks"},
        "about-rule-": {*house_rules.CHOICES, "by_hand"} - {"extra_picks"},
        "field-": [*rules_form.ANSWERS, rules_form.SWITCHES_FIELD],
        "goal-": get_args(Goal),
        "about-preset-": PRESETS,
        "about-pace-": PACES,
        "about-level-": ladder.LEVELS,
    }
    wanted = {f"{start}{name}" for start, names in families.items() for name in names}
    assert wanted - variables_by_key("en").keys() == set()


@pytest.mark.parametrize(
    ("locale", "language"),
    [("zh-TW", "zh-TW"), ("zh-CN", "zh-TW"), ("zh_tw", "zh-TW"), ("en-GB", "en"), ("ja", "en")],
)
def test_other_chinese_locales_get_traditional_chinese_and_the_rest_english(locale, language):
    assert language_for(locale) == language
