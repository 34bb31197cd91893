"""Every catalogue against the English one, and against Discord's limits."""

import re
from datetime import date
from typing import get_args

import discord
import pytest

from bot.service import lessons
from bot.table import ladder
from bot.table.facts import Note, Untold, kinds_of
from bot.table.result import Cause
from bot.table.rules import house_rules
from bot.table.terms import PACES
from bot.views.limits import longest_texts, overflows
from bot.views.pages import guide, rules_form
from data.catalogue import catalogue, language_for, languages
from data.checking import Folder
from engine.chance_history import What
from engine.goal import Goal
from engine.house_rules import PRESETS
from engine.obstacles import Why
from engine.review import Reason, Sureness

each_language = pytest.mark.parametrize("language", languages())
ENGLISH = Folder("en")


@each_language
def test_no_message_is_missing_stale_or_malformed(language):
    assert list(Folder(language).faults(ENGLISH)) == []


@each_language
def test_no_label_passes_discords_limits(language):
    assert list(overflows(ENGLISH, catalogue(language))) == []


@pytest.mark.parametrize("language", [each for each in languages() if each.startswith("zh")])
def test_chinese_has_no_english_but_the_commands_and_time_zones(language):
    for key, message in ENGLISH.messages.items():
        for text in longest_texts(key, message.variables, catalogue(language)):
            assert not re.search("[A-Za-z]", re.sub(r"`/?hotels[^`]*`|=Asia/\w+", "", text)), key


def test_every_family_of_messages_is_complete():
    families = {
        "reason-": Reason,
        "swing-": get_args(What),
        "hint-next-": Sureness,
        "mistake-better-": Sureness,
        "mistake-nothing-": Sureness,
        "noted-": [kind.__struct_config__.tag for kind in kinds_of(Note) if not issubclass(kind, Untold)],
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
    assert wanted - ENGLISH.messages.keys() == set()


@pytest.mark.parametrize("language", [each for each in languages() if each != "en"])
def test_no_message_was_left_in_english(language):
    for key, message in ENGLISH.messages.items():
        for text in longest_texts(key, message.variables, catalogue(language)):
            assert not re.search(r"(?i)\b(the|you|your|with|and|this|from|game|has been)\b", text), key


def test_every_discord_locale_has_its_nearest_language():
    spoken = {locale.value: language_for(locale.value) for locale in discord.Locale}
    assert {locale: language for locale, language in spoken.items() if language != "en"} == {
        **{language: language for language in languages() if language != "en"},
        "es-419": "es-ES",
    }


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        ("zh_tw", "zh-TW"),
        ("zh-HK", "zh-TW"),
        ("zh-SG", "zh-CN"),
        ("pt", "pt-BR"),
        ("en-GB", "en"),
        ("?", "en"),
    ],
)
def test_any_other_locale_has_its_nearest_too(locale, language):
    assert language_for(locale) == language


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "$12,000; 25%; December 31, 2026; December 2026"),
        ("it", "12.000 $; 25%; 31 dicembre 2026; dicembre 2026"),
        ("de", "12.000 $; 25 %; 31. Dezember 2026; Dezember 2026"),
        ("fr", "12 000 $; 25 %; 31 décembre 2026; décembre 2026"),
        ("nl", "$ 12.000; 25%; 31 december 2026; december 2026"),
        ("fi", "12 000 $; 25 %; 31. joulukuuta 2026; joulukuu 2026"),
        ("zh-CN", "$12,000; 25%; 2026年12月31日; 2026年12月"),
    ],
)
def test_sums_percentages_and_dates_follow_the_locale(language, written):
    say = catalogue(language)
    figures = say("money", amount=12_000), say("compare-certain", chance=25)
    dates = say.formats.day(date(2026, 12, 31)), say.formats.month(2026, 12)
    assert " ".join("; ".join((*figures, *dates)).split()) == written
