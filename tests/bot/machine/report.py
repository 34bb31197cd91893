"""A long run from the command line, which goes on past failures and reports each kind once."""

import argparse
import time
import traceback
from collections import Counter
from collections.abc import Mapping, Set

from tests.bot.machine.machine import Tables, Tally, run_batch
from tests.bot.machine.people import Driver

BATCHES_A_SEED = 1_000_000


def main(machines: Mapping[str, tuple[type[Tables], type[Driver], Set[str]]]) -> int:
    """Each machine comes with all that it must carry out. Gives the exit status."""
    parser = argparse.ArgumentParser(description="Run a state machine.")
    parser.add_argument("--over", choices=list(machines), default=next(iter(machines)))
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0, help="0 begins with the runs of the test")
    parser.add_argument("--batch", type=int, help="run only this batch, and shrink its failure")
    options, tally = parser.parse_args(), Tally()
    machine, driver, expected = machines[options.over]
    if options.batch is not None:
        run_batch(machine, driver, tally, options.batch, shrink=True)
        return 0
    failures: Counter[str] = Counter()
    batch, began, cpu = options.seed * BATCHES_A_SEED, time.perf_counter(), time.process_time()
    while tally.steps < options.steps:
        try:
            run_batch(machine, driver, tally, batch)
        except Exception as error:
            # A machine that cannot start would be tried for ever.
            if not tally.steps:
                raise
            if (kind := _kind_of(error)) not in failures:
                print(f"Failed at step {tally.steps:,}, in batch {batch}: {kind}")
                print("".join(traceback.format_exception(error, limit=-6, chain=False)), flush=True)
            failures[kind] += 1
        batch += 1
    for name in sorted({*expected, *tally.done}):
        print(f"{tally.done[name]:>9,}  {name}")
    games = sum(times for name, times in tally.done.items() if name.startswith("ending "))
    seconds, each = time.perf_counter() - began, (time.process_time() - cpu) / tally.steps
    print(
        f"{tally.steps:,} steps in {seconds:.0f} s, {each * 1e3:.1f} ms of CPU each; {games:,} games finished"
    )
    print(f"Never carried out: {', '.join(sorted(expected - tally.done.keys())) or 'nothing'}")
    print(f"Failures: {failures.total()}", *(f"{n:>9,}  {kind}" for kind, n in failures.items()), sep="\n")
    return int(bool(failures))


def _kind_of(error: Exception) -> str:
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    return f"{type(error).__name__} in {' > '.join(frame.name for frame in frames)}"
