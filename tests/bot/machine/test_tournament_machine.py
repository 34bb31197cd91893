from tests.bot.machine.machine import Tally, run_batch
from tests.bot.machine.tournament.machine import REACHED, BriskDriver, Tournaments

FEWEST_STEPS, MOST_STEPS = 400, 4_000


def test_the_standings_follow_from_the_games_in_every_kind_of_tournament():
    tally, batch = Tally(), 0
    while tally.steps < FEWEST_STEPS or (REACHED - tally.done.keys() and tally.steps < MOST_STEPS):
        run_batch(Tournaments, BriskDriver, tally, batch)
        batch += 1
    assert sorted(REACHED - tally.done.keys()) == []
