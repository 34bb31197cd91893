"""Reading a time zone as people type it: by its name, its city or its country."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.core import get_global

from bot.table.refusal import Refused
from data.catalogue import catalogue
from data.names import letters_of

DEFAULT_ZONE = "UTC"
MOST_SUGGESTED = 5
SAMPLE_YEAR = datetime(2026, 1, 1, 12, tzinfo=UTC)


def read_zone(typed: str, language: str) -> str:
    """A key for `ZoneInfo`, such as Europe/Rome. Places may be named in English or in `language`."""
    wanted = letters_of(typed)
    found = sorted(_zones_by_name(language).get(wanted) or _zones_by_name("en").get(wanted, set()))
    if not found:
        raise Refused("time-zone-unknown")
    if len(found) > 1:
        raise Refused("time-zone-ambiguous", count=len(found), zones=", ".join(found[:MOST_SUGGESTED]))
    return found[0]


@cache
def _zones_by_name(language: str) -> dict[str, set[str]]:
    """Abbreviations and offsets are left out: EST and GMT+2 would not follow a change of the clocks."""
    locale, known = catalogue(language).locale, available_timezones()
    current = {zone for zones in get_global("territory_zones").values() for zone in zones}
    aliases = get_global("zone_aliases")
    names: dict[str, set[str]] = defaultdict(set, utc={DEFAULT_ZONE})
    for key in known:
        zone = key if key in current else aliases.get(key, key)
        if "/" in key and zone in known and not zone.startswith("Etc/"):
            for name in (key, key.rpartition("/")[2], locale.time_zones.get(key, {}).get("city", key)):
                names[letters_of(name)].add(zone)
    for territory, zones in get_global("territory_zones").items():
        its = sorted(zone for zone in zones if zone in known and not zone.startswith("Etc/"))
        # A city goes before a country of the same name.
        names.setdefault(letters_of(locale.territories.get(territory, territory)), {*_told_apart(its)})
    for pair in catalogue(language)("typed-places").split(","):
        name, _, zone = pair.partition("=")
        names[letters_of(name)] = {zone.strip()} & known
    return dict(names)


def _told_apart(zones: list[str]) -> list[str]:
    """Only the first, if all keep the same time. Germany has two whose clocks have agreed since 1981."""
    weeks = [SAMPLE_YEAR + timedelta(weeks=week) for week in range(52)]
    clocks = {tuple(map(ZoneInfo(zone).utcoffset, weeks)) for zone in zones}
    return zones if len(clocks) > 1 else zones[:1]
