"""How far long work has got, on standard error: a bar on a terminal, and plain lines in a log."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from time import monotonic

import typer
from rich.console import Console
from rich.progress import Progress

from engine.progress import OnProgress

SECONDS_BETWEEN_BARS, SECONDS_BETWEEN_LINES = 0.1, 2.0


@contextmanager
def progress(label: str, *, stays: bool = False) -> Iterator[OnProgress]:
    """With `stays`, the finished bar is left on show, also in a log."""
    console = Console(stderr=True)
    is_terminal = console.is_interactive
    pause, shown_at = SECONDS_BETWEEN_BARS if is_terminal else SECONDS_BETWEEN_LINES, monotonic()
    # No refreshing thread: a worker forked while it held a lock would never get that lock back.
    bar = Progress(console=console, auto_refresh=False, redirect_stdout=False, transient=not stays)
    task = bar.add_task(label, total=1)

    def show(share: float) -> None:
        nonlocal shown_at
        if monotonic() - shown_at >= pause:
            shown_at = monotonic()
            bar.update(task, completed=share, refresh=is_terminal)
            if not is_terminal:
                typer.echo(f"{label}: {share:.0%}", err=True)

    with bar if is_terminal or stays else nullcontext():
        yield show
        bar.update(task, completed=1)
