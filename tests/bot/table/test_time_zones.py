import re
from zoneinfo import ZoneInfo

import pytest

from bot.table.refusal import Refused
from bot.table.time_zones import read_zone
from data.catalogue import catalogue, languages


@pytest.mark.parametrize(
    ("typed", "language", "zone"),
    [
        ("Europe/Rome", "en", "Europe/Rome"),
        (" rome ", "en", "Europe/Rome"),
        ("Italy", "en", "Europe/Rome"),
        ("Taipei", "zh-TW", "Asia/Taipei"),
        ("台北", "zh-TW", "Asia/Taipei"),
        ("台灣", "zh-TW", "Asia/Taipei"),
        ("new york", "en", "America/New_York"),
        ("São Paulo", "en", "America/Sao_Paulo"),
        ("US/Pacific", "en", "America/Los_Angeles"),
        ("Indianapolis", "en", "America/Indiana/Indianapolis"),
        ("Calcutta", "en", "Asia/Kolkata"),
        ("kiev", "en", "Europe/Kyiv"),
        ("utc", "zh-TW", "UTC"),
        ("Deutschland", "de", "Europe/Berlin"),
        ("Milano", "it", "Europe/Rome"),
        ("Brasília", "pt-BR", "America/Sao_Paulo"),
        ("北京", "zh-CN", "Asia/Shanghai"),
    ],
)
def test_a_zone_is_read_by_its_name_city_or_country(typed, language, zone):
    assert ZoneInfo(read_zone(typed, language)).key == zone


@pytest.mark.parametrize("typed", ["United States", "Australia", "Eastern"])
def test_a_name_for_several_zones_is_refused(typed):
    with pytest.raises(Refused, match="time-zone-ambiguous"):
        read_zone(typed, "en")


@pytest.mark.parametrize("typed", ["", "Atlantis", "EST", "UTC+2", "Etc/GMT+2", "localtime", "../Rome/x"])
def test_offsets_abbreviations_and_nonsense_are_refused(typed):
    with pytest.raises(Refused, match="time-zone-unknown"):
        read_zone(typed, "en")


@pytest.mark.parametrize("language", languages())
def test_each_example_and_each_listed_place_is_read(language):
    say = catalogue(language)
    listed = [pair.partition("=")[0] for pair in say("typed-places").split(",")]
    for place in (
        say("night-zone-example"),
        *re.findall("`(.+?)`", say("refused-time-zone-unknown")),
        *listed,
    ):
        assert "/" in read_zone(place, language)
