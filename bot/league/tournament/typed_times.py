"""Reading a start as people type it.

dateparser reads the day, or a length of time. It guesses at an hour ("Friday at 8" becomes a Friday in
August), so the hour is taken out first, and whatever could mean two things is refused.
"""

import unicodedata
from datetime import UTC, date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import dateparser
import regex
from babel import Locale

from bot.table.refusal import Refused
from data.catalogue import DEFAULT_LANGUAGE, catalogue

FURTHEST = timedelta(days=180)
NOON, HOURS = 12, 24
# A word ends where the Latin letters do, since Chinese has no spaces.
WORD = r"(?<![a-z]){}(?![a-z])"


def read_start(typed: str, zone: str, language: str, now: datetime) -> datetime:
    """In UTC. It may be typed in `language` or in English. Raises `Refused`."""
    languages = list(dict.fromkeys((language, DEFAULT_LANGUAGE)))
    text = _spelt_out(typed, languages)
    if _take(text, _words("unclear", languages))[0]:
        raise Refused("time-which-day")
    hour, rest = _take_hour(text, languages)
    if hour is None:
        start = _after_a_while(text, languages, now)
    else:
        local = now.astimezone(ZoneInfo(zone))
        start = _in_utc(datetime.combine(_day(rest, hour, languages, local), hour, local.tzinfo))
    require_ahead(start, now)
    return start


def require_ahead(start: datetime, now: datetime) -> None:
    if start <= now:
        raise Refused("time-past", when=start)
    if start > now + FURTHEST:
        raise Refused("time-too-far", when=start, days=FURTHEST.days)


def _spelt_out(typed: str, languages: list[str]) -> str:
    text = _plain(typed)
    for pair in _words("short-forms", languages):
        short, _, full = pair.partition("=")
        text = regex.sub(WORD.format(regex.escape(short)), full, text)
    return text


def _take_hour(text: str, languages: list[str]) -> tuple[time | None, str]:
    periods = _day_periods(languages)
    period, rest = _take(text, list(periods))
    marks, minute_marks, leads = (
        _any_of(kind, languages) for kind in ("hour-marks", "minute-marks", "leads")
    )
    # In some languages "2 hours" and "2 o'clock" differ only by the word before them.
    no_length = rf"(?<!(?<![a-z])(?:{_any_of('length-leads', languages)}) *)"
    after = rf"(?: *(?:{marks})(?![a-z]))?"
    forms = [
        rf"(?<![\d:])(\d{{1,2}}):(\d\d)(?![\d:]){after}",
        rf"{no_length}(?<![\d.])(\d{{1,2}})(?|\.(\d\d) *(?:{marks})|"
        rf" *(?:{marks})(?: ?(\d\d?)(?![\d./])(?: ?(?:{minute_marks}))?)?)(?![a-z])",
        *([r"(?<![\d./-])(\d{1,2})(?:\.(\d\d))? *\0"] if period else []),
        rf"(?<=(?<![a-z])(?:{leads}) *)(\d{{1,2}})(?:\.(\d\d))?(?![\d./:-])",
        # With nothing to mark it, 12.10 could be a date.
        r"(?<![\d./-])(\d{1,2})\.(00|1[3-9]|[2-5]\d)(?![\d./-])",
    ]
    if not (found := next(filter(None, (regex.search(form, rest) for form in forms)), None)):
        return None, text
    hour, minute = int(found[1]), int(found[2] or 0)
    if hour >= HOURS or minute >= 60:
        raise Refused("time-unreadable")
    if period:
        hour = _hour_in(periods[period], hour)
    elif 0 < hour < NOON and not found[1].startswith("0"):
        raise Refused("time-which-half")
    return time(hour, minute), rest.replace(found[0], " ", 1).replace("\0", " ")


def _day_periods(languages: list[str]) -> dict[str, float]:
    """The hour in the middle of each, such as "pm" and "in the evening"."""
    middles = {}
    for locale in map(_locale, languages):
        spans = {"am": (0.0, 12.0), "pm": (12.0, 24.0)}
        for key, [rule, *_] in locale.day_period_rules[None].items():
            if "from" in rule:
                spans[key] = rule["from"] / 3600, rule["before"] / 3600
        for width in ("wide", "abbreviated"):
            for key, name in locale.day_periods["format"][width].items():
                if key in spans:
                    begins, ends = spans[key]
                    middles[_plain(name)] = begins + (ends - begins) % HOURS / 2
    return middles


def _hour_in(middle: float, hour: int) -> int:
    def distance(candidate: int) -> float:
        return abs((candidate + 0.5 - middle + NOON) % HOURS - NOON)

    nearest = min(hour % NOON, hour % NOON + NOON, key=distance)
    if hour > NOON and nearest != hour:
        raise Refused("time-which-half")
    # Friday at 12am, or at 1 at night, is Saturday to many.
    if (nearest == 0 and hour) or (nearest < NOON and middle > 18):
        raise Refused("time-which-day")
    return nearest


def _day(text: str, hour: time, languages: list[str], now: datetime) -> date:
    weekdays = {
        _plain(name).rstrip("."): number
        for locale in map(_locale, languages)
        for context, width in (("format", "wide"), ("stand-alone", "wide"), ("format", "abbreviated"))
        for number, name in locale.days[context][width].items()
    }
    weekday, rest = _take(text, list(weekdays))
    fillers = WORD.format(f"(?:{_any_of('fillers', languages)}|{_any_of('leads', languages)})")
    rest, today = regex.sub(rf"{fillers}|[\0,()]", " ", rest).strip(), now.date()
    if rest.strip("."):
        day = _date(rest, languages, today)
        if weekday and day.weekday() != weekdays[weekday]:
            raise Refused("time-wrong-weekday")
        return day
    if not weekday:
        return today
    days_ahead = (weekdays[weekday] - today.weekday()) % 7
    if not days_ahead and hour > now.time():
        raise Refused("time-which-day")
    return today + timedelta(days_ahead or 7)


def _date(text: str, languages: list[str], today: date) -> date:
    text = regex.sub(r"(?<=\d) *[日號号]", "", regex.sub(r"(?<=\d) *[年月] *", "/", text))
    midnight, days = datetime.combine(today, time()), set()
    for order in _orders(text, languages[0]):
        found = _parse(text, languages, midnight, DATE_ORDER=order, REQUIRE_PARTS=["day", "month"])
        if found and found.time() == time():
            days.add(found.date())
    if len(days) != 1:
        raise Refused("time-which-day" if days else "time-unreadable")
    [day] = days
    if day < today and day.year == today.year and str(day.year) not in text:
        following = date(day.year + 1, day.month, 1) + timedelta(day.day - 1)
        if following.day == day.day and following <= today + FURTHEST:
            return following
    return day


def _orders(text: str, language: str) -> list[str]:
    if regex.match(r"\d{4}", text):
        return ["YMD"]
    if regex.fullmatch(r"\d+\. ?\d+\.\d*", text):
        return ["DMY"]
    if language == DEFAULT_LANGUAGE:
        return ["DMY", "MDY"]
    pattern = _locale(language).date_formats["short"].pattern
    return ["DMY" if pattern.index("d") < pattern.index("M") else "MDY"]


def _after_a_while(text: str, languages: list[str], now: datetime) -> datetime:
    base = now.astimezone(UTC).replace(tzinfo=None, microsecond=0)
    found = _parse(text, languages, base, PARSERS=["relative-time"], PREFER_DATES_FROM="future")
    # "In 2 days" is a length of time, while "tomorrow" and "tomorrow 8" only name a day.
    if found and (
        found.time() != base.time() or found != _parse(regex.sub(r"\d", "", text), languages, base)
    ):
        return found.replace(tzinfo=UTC)
    raise Refused("time-needs-hour" if _parse(text, languages, base) else "time-unreadable")


def _in_utc(local: datetime) -> datetime:
    if local.utcoffset() != local.replace(fold=1).utcoffset():
        raise Refused("time-clocks-change")
    return local.astimezone(UTC)


def _parse(text: str, languages: list[str], base: datetime, **settings: Any) -> datetime | None:
    usual = {"RELATIVE_BASE": base, "TIMEZONE": "UTC", "PARSERS": ["relative-time", "absolute-time"]}
    spoken = [language.partition("-")[0] for language in languages]
    found: datetime | None = dateparser.parse(text, languages=spoken, settings=usual | settings)
    # A time zone of the typist's own would be ignored.
    return None if found and found.tzinfo else found


def _take(text: str, words: list[str]) -> tuple[str | None, str]:
    """The longest of the words that is in the text, and the text with a NUL in its place."""
    for word in sorted(words, key=len, reverse=True):
        rest, times = regex.subn(WORD.format(regex.escape(word)), "\0", text, count=1)
        if times:
            return word, rest
    return None, text


def _plain(text: str) -> str:
    """People leave accents out, and phones curl apostrophes."""
    bare: str = regex.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return bare.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def _words(kind: str, languages: list[str]) -> list[str]:
    lists = (catalogue(language)(f"typed-{kind}") for language in languages)
    return [_plain(word.strip()) for words in lists for word in words.split(",")]


def _any_of(kind: str, languages: list[str]) -> str:
    return "|".join(map(regex.escape, sorted(_words(kind, languages), key=len, reverse=True)))


def _locale(language: str) -> Locale:
    return catalogue(language).locale
