import pytest
from babel import Locale

from bot.table.refusal import Refused
from bot.table.typed_sums import read_amount
from data.catalogue import catalogue, languages

ENGLISH, ITALIAN, FRENCH = map(Locale.parse, ("en", "it", "fr"))


@pytest.mark.parametrize("typed", ["\uff04\uff13\uff0c\uff10\uff10\uff10", "3\u202f000", "$ 3000", "3000$"])
def test_other_keyboards_type_the_same_amount(typed):
    assert read_amount(typed, ENGLISH) == 3_000


@pytest.mark.parametrize(
    ("typed", "locale"),
    [
        ("3,000.00", ENGLISH),
        ("3.000", ITALIAN),
        ("3.000,00 $", ITALIAN),
        ("3000,-", ITALIAN),
        ("3'000", ITALIAN),
        ("3 000", FRENCH),
        ("3.000", FRENCH),
    ],
)
def test_a_sum_is_read_as_its_writer_types_it(typed, locale):
    assert read_amount(typed, locale) == 3_000


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("amount", [50, 3_000, 1_250_000])
def test_a_sum_can_be_typed_as_it_is_shown(language, amount):
    say = catalogue(language)
    assert read_amount(say("money", amount=amount), say.locale) == amount


@pytest.mark.parametrize(("typed", "locale"), [("3.000", ENGLISH), ("3,000", ITALIAN), ("$3,000", FRENCH)])
def test_a_sum_that_is_three_to_its_writer_is_asked_again(typed, locale):
    with pytest.raises(Refused, match="ambiguous-amount"):
        read_amount(typed, locale)


@pytest.mark.parametrize("locale", [ENGLISH, ITALIAN])
@pytest.mark.parametrize("typed", ["", "3,00", "30.00", "3,50", "1.000,000", "-3000", "3k", "1e3"])
def test_a_doubtful_amount_is_not_guessed(typed, locale):
    with pytest.raises(Refused, match="not-an-amount"):
        read_amount(typed, locale)
