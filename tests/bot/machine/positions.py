"""Real games, cut short, so that a run of a few hundred steps reaches what comes late in a game."""

from collections import defaultdict
from functools import cache
from itertools import islice
from random import Random

from engine.dice import RandomDice
from engine.events import Acted, Event
from engine.game import Colour, Game
from engine.house_rules import PRESETS, HouseRules
from engine.rules.opening import new_game
from engine.simulation import play_on

GAMES, MOST_MOVES = 12, 400
RULES = (*PRESETS.values(), HouseRules(sharp_eyes=True, first_bankruptcy_ends=True))

Played = list[tuple[Game, list[Event]]]


def mid_game(random: Random) -> tuple[Game, list[Event]]:
    """A position just before some move. Every kind of move is as likely, however rare it is in play."""
    played, index = random.choice(random.choice(list(_moves_by_kind().values())))
    return _position(played[: max(1, index - random.choice((0, 0, 1, 4)))])


def before_a_rent_under_sharp_eyes(random: Random) -> tuple[Game, list[Event]]:
    rents = [
        (played, index) for played, index in _moves_by_kind()["ClaimRent"] if played[0][0].rules.sharp_eyes
    ]
    played, index = random.choice(rents)
    return _position(played[:index])


def _position(so_far: Played) -> tuple[Game, list[Event]]:
    return so_far[-1][0], [event for _, events in so_far for event in events]


@cache
def _moves_by_kind() -> dict[str, list[tuple[Played, int]]]:
    found = defaultdict(list)
    for played in map(_played, range(GAMES)):
        for index, (game, events) in enumerate(played):
            if isinstance(acted := events[0], Acted):
                found["the last" if game.ending else type(acted.action).__name__].append((played, index))
    return dict(found)


def _played(number: int) -> Played:
    random = Random(number)
    colours, dice = list(Colour)[: 2 + number % 3], RandomDice(random)
    rules = RULES[number // 2 % len(RULES) if number % 2 else 0]
    game, events = new_game(colours, dice, rules=rules)
    moves = play_on(game, dict.fromkeys(colours, "normal"), dice, random)
    return [(game, events), *islice(moves, MOST_MOVES)]
