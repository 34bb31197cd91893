"""Reading from a live message whose claims are open, in whichever language it is."""

import re
from functools import cache

from data.catalogue import catalogue, languages

LINES = {"claim_salary": "open-salary", "claim_rent": "open-rent", "buy_entrance": "open-entrances"}


def claimants_in(text: str, kind: str) -> list[str]:
    """How the text names each player who has this kind of move to claim."""
    patterns = _patterns(LINES[kind]) if kind in LINES else []
    return [found[1] for line in text.split("\n") for each in patterns if (found := each.search(line))]


@cache
def _patterns(key: str) -> list[re.Pattern[str]]:
    patterns = []
    for say in map(catalogue, languages()):
        line = say(key, player="WHO", other="ANY", hotel="ANY", amount=1, rate=1)
        line = re.escape(line.replace(say.formats.money(1), "ANY"))
        patterns.append(re.compile("^" + line.replace("WHO", "(.+?)").replace("ANY", ".+?")))
    return patterns
