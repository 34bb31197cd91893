from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.league.tournament.seating import seat


def pairs(groups):
    return [frozenset(pair) for group in groups for pair in combinations(group, 2)]


def fewest_repeats(people, sizes, met):
    """By trying every seating."""
    if not sizes:
        return 0
    return min(
        sum(met[pair] for pair in pairs([group])) + fewest_repeats(people - set(group), sizes[1:], met)
        for group in combinations(people, sizes[0])
    )


def repeats_in_next_round(people, earlier, generator):
    met, groups = Counter(pairs(earlier)), seat(people, earlier, generator)
    sizes = sorted(map(len, groups))
    assert sorted(person for group in groups for person in group) == sorted(people)
    assert sizes == [2, 3] if len(people) == 5 else set(sizes) <= {3, 4}
    repeats = sum(met[pair] for pair in pairs(groups))
    if repeats and len(people) < 12:
        assert repeats == fewest_repeats(set(people), sizes, met)
    earlier += groups
    return repeats


@pytest.mark.parametrize("size", range(4, 65))
@settings(max_examples=3, derandomize=True, deadline=None, database=None)
@given(generator=st.integers().map(Random))
def test_everyone_is_seated_and_meets_nobody_twice_unless_every_seating_would(size, generator):
    earlier = []
    repeats = [repeats_in_next_round(list(range(size)), earlier, generator) for _ in range(3)]
    assert (repeats == [0, 0, 0]) == (size == 9 or size >= 12)


@pytest.mark.parametrize("size", range(4, 65))
def test_those_who_stay_are_seated_when_others_leave_between_rounds(size):
    generator, people, earlier = Random(size), list(range(size)), []
    for _ in range(3):
        assert not repeats_in_next_round(people, earlier, generator) or len(people) < 17
        people = generator.sample(people, max(3, len(people) - generator.randrange(4)))
