"""`hotels doctor`, `hotels backup` and `hotels move`."""

import asyncio
import logging
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from bot.host import copying
from bot.host.doctor import examine
from bot.host.environment import BadSettings
from bot.host.finding import Verdict
from bot.host.process import run_until_stopped, set_up_logging
from bot.host.settings import Settings, read_settings
from bot.store import StoreError, StoreUnsure
from bot.store.store import described

log = logging.getLogger(__name__)

# With no name of its own, its commands join those of the application that it is added to.
app = typer.Typer()


def host_settings() -> Settings:
    """The settings. A slip is only logged, since what started before must still start."""
    try:
        settings, slips = read_settings()
    except BadSettings as error:
        fail(str(error))
    set_up_logging(logging.INFO, settings)
    for slip in slips:
        log.warning("%s", slip)
    return settings


@app.command()
def doctor(
    channel: Annotated[
        int | None,
        typer.Option(
            metavar="ID",
            min=1,
            max=2**63 - 1,
            help="Also post, edit and remove one of each kind of message in this channel.",
        ),
    ] = None,
) -> None:
    """Check the settings, the database, the token and the install settings, and print the invite link."""

    async def report() -> bool:
        is_well = True
        async for subject, words, verdict in examine(channel):
            typer.echo(f"{verdict:<8}{subject + ':':<10}{words}")
            is_well &= verdict is not Verdict.PROBLEM
        return is_well

    set_up_logging(logging.WARNING)
    if not asyncio.run(report()):
        raise typer.Exit(1)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy the database, SQLite or PostgreSQL, into one file. Safe while games run."""
    location = host_settings().database
    _run(copying.back_up(location, file, force), "no backup was made")
    typer.echo(f"Backed up {described(location)} to {file} ({file.stat().st_size:,} bytes).")


@app.command()
def move(source: Annotated[Path, typer.Argument(help="A SQLite database, or a backup.")]) -> None:
    """Copy a SQLite database into the empty PostgreSQL that HOTELS_DATABASE names. Stop the bot first."""
    url = host_settings().database

    async def work() -> None:
        for table, rows in (await copying.move(source, url)).items():
            typer.echo(f"{rows:>12,} {table}")

    _run(work(), "nothing was moved")
    typer.echo(f"Copied {source} into {described(url)}, and the counts agree. {source} is unchanged.")


def _run(work: Coroutine[Any, Any, None], otherwise: str) -> None:
    try:
        if not run_until_stopped(work):
            fail("interrupted")
    except StoreUnsure as error:
        fail(f"{error}; run this again, and if the database is not empty it has everything")
    except (copying.CannotCopy, StoreError, OSError) as error:
        fail(f"{otherwise}: {error}")


def fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(f"hotels: {message}", err=True)
    raise typer.Exit(status)
