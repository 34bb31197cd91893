import re
from pathlib import Path

import pytest

from data.catalogue import catalogue
from engine.refusals import Why

ROOT = Path(__file__).parents[2]
SOURCE = "".join(
    path.read_text("utf-8") for part in ("bot", "render") for path in (ROOT / part).rglob("*.py")
)
KEYS = {
    key
    for path in (ROOT / "data/locales/en").glob("*.ftl")
    for key in re.findall(r"^([\w-]+) =", path.read_text("utf-8"), re.M)
}


def test_every_refusal_has_a_message():
    whys = {*Why, *re.findall(r'(?:Refused|Unconfirmed)\(\s*"([\w-]+)"', SOURCE)}
    assert len(whys) > len(Why)
    assert {f"refused-{why}" for why in whys} - KEYS == set()


def test_every_message_that_the_code_names_exists():
    families = "|".join({key.split("-")[0] for key in KEYS} - {"list"})
    named = set(re.findall(rf'(?<!Refused\()(?<!tag=)(?<![A-Z] = )"((?:{families})-[\w-]+)"', SOURCE)) - {
        "hotels-demo-",
        "forget-me",
        "direct-message",
    }
    assert len(named) > 80
    # These families' members are named without their prefix.
    prefixes = ("", "refused-", "limit-", "tournament-table-", "tournament-told-")
    assert {name for name in named if all(prefix + name not in KEYS for prefix in prefixes)} == set()


def test_a_missing_variable_is_an_error():
    with pytest.raises(LookupError, match="amount"):
        catalogue()("money")
