"""The tables' state machine, at length: `python -m benchmarks.state_machine --steps 200000 --seed 1`."""

import sys

from tests.bot.machine.driver import EXPECTED, ServiceDriver
from tests.bot.machine.report import main

if __name__ == "__main__":
    sys.exit(main(ServiceDriver, EXPECTED))
