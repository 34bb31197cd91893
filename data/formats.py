"""Sums, percentages and dates as a locale writes them, from CLDR."""

from datetime import date, time
from decimal import Decimal

from babel import Locale, dates, numbers


class Formats:
    def __init__(self, locale: Locale) -> None:
        self._locale = locale
        # The game's dollars belong to no country, and have no cents.
        pattern = locale.currency_formats["standard"].pattern.replace("¤", "$").replace(".00", "")
        self._money = numbers.parse_pattern(pattern)

    def number(self, number: int) -> str:
        return numbers.format_decimal(number, locale=self._locale)

    def money(self, amount: int) -> str:
        return numbers.format_decimal(amount, self._money, self._locale)

    def percent(self, points: int) -> str:
        return numbers.format_percent(Decimal(points) / 100, locale=self._locale)

    def day(self, day: date) -> str:
        return dates.format_date(day, "long", self._locale)

    def month(self, year: int, month: int) -> str:
        return dates.format_skeleton("yMMMM", date(year, month, 1), locale=self._locale)

    def hour(self, hour: time) -> str:
        return dates.format_time(hour, self._locale.datetime_skeletons["Hm"], locale=self._locale)
