"""A state machine at length: `python -m benchmarks.state_machine --over tables --steps 200000 --seed 1`."""

import sys

from tests.bot.machine.driver import EXPECTED, ServiceDriver
from tests.bot.machine.machine import Tables
from tests.bot.machine.report import main
from tests.bot.machine.tournament.machine import REACHED, BriskDriver, Tournaments

MACHINES = {"tables": (Tables, ServiceDriver, EXPECTED), "tournaments": (Tournaments, BriskDriver, REACHED)}

if __name__ == "__main__":
    sys.exit(main(MACHINES))
