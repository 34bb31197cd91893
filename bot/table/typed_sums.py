"""Reading a sum of money as its writer means it."""

import re
import unicodedata

from babel import Locale
from babel.numbers import get_decimal_symbol

from bot.table.refusal import Refused

# Separators count only between thousands, so that "3,00" is questioned and not read as 300.
THOUSANDS = r"\d{1,3}(?P<separator>[.,'\u2019 ]) *\d{3}(?:(?P=separator) *\d{3})*"
AMOUNT = re.compile(
    rf"\$? *(?:(?P<dollars>{THOUSANDS}|\d{{3,}})(?P<no_cents>[.,](?:00|-))?|(?P<few>\d+)) *\$?"
)


def read_amount(text: str, locale: Locale) -> int:
    found = AMOUNT.fullmatch(unicodedata.normalize("NFKC", text).strip())
    point = get_decimal_symbol(locale)
    if not found or (found["no_cents"] and not found["no_cents"].startswith(point)):
        raise Refused("not-an-amount")
    # Three thousand to some, and three to those whose decimal sign it is.
    if found["separator"] == point:
        raise Refused("ambiguous-amount")
    return int(re.sub(r"\D", "", found["dollars"] or found["few"]))
