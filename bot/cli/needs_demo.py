"""For `make run`: exits with 0 if `hotels run --or-demo` would open the demo."""

import sys

from bot.host.environment import BadSettings
from bot.host.settings import read_settings


def needs_demo() -> bool:
    try:
        return not read_settings()[0].token
    except BadSettings:
        # `hotels run` says what is wrong with them.
        return False


if __name__ == "__main__":
    sys.exit(0 if needs_demo() else 1)
