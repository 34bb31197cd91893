from tests.bot.machine.driver import EXPECTED, ServiceDriver
from tests.bot.machine.machine import Tables, Tally, run_batch

FEWEST_STEPS, MOST_STEPS = 1_500, 20_000


def test_no_table_jams_and_everything_is_carried_out():
    # Any change to the bot sends the runs another way, so they go on until the rarest control is reached.
    tally, batch = Tally(), 0
    while tally.steps < FEWEST_STEPS or (EXPECTED - tally.done.keys() and tally.steps < MOST_STEPS):
        run_batch(Tables, ServiceDriver, tally, batch)
        batch += 1
    assert sorted(EXPECTED - tally.done.keys()) == []
