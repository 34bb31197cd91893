"""`hotels stats`, `games`, `stop`, `bar` and `unbar`."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC
from enum import StrEnum
from typing import Annotated, TypeVar

import msgspec
import typer

from bot.cli.host_commands import fail, host_settings
from bot.host import oversight
from bot.store import Store, StoreError
from bot.store.usage import STAGES

T = TypeVar("T")

LARGEST_ID = 2**63 - 1
SOON = f"A running bot follows within {oversight.SECONDS_BETWEEN_LOOKS} seconds."


class What(StrEnum):
    ACCOUNT = "account"
    SERVER = "server"


AsJson = Annotated[bool, typer.Option("--json", help="Print it as JSON.")]
DiscordId = Annotated[int, typer.Argument(metavar="ID", min=1, max=LARGEST_ID, help="Its id in Discord.")]

app = typer.Typer()


@app.command()
def stats(as_json: AsJson = False) -> None:
    """Count the servers, the people who play, and their games. It names nobody."""
    figures = _with_store(oversight.figures, read_only=True)
    if as_json:
        typer.echo(msgspec.json.encode(figures._asdict()))
        return
    typer.echo(f"Servers: {figures.servers:,}")
    for title, people in (("day (UTC)", figures.people_by_day), ("week", figures.people_by_week)):
        typer.echo(f"\nPeople who played, by {title}")
        for day, count in people.items():
            typer.echo(f"{day}{count:>16,}")
    typer.echo(f"\n{'Games':<15}" + "".join(f"{stage:>11}" for stage in STAGES))
    for kind, counts in figures.games.items():
        typer.echo(f"{kind:<15}" + "".join(f"{count:>11,}" for count in counts.values()))
    share = f" ({figures.came_back / figures.newcomers:.0%})" if figures.newcomers else ""
    typer.echo(f"\nNewcomers: {figures.newcomers:,}. Began a second game: {figures.came_back:,}{share}")


@app.command()
def games(
    most: Annotated[int, typer.Option(min=1, help="How many to list.")] = 20, as_json: AsJson = False
) -> None:
    """List the games that cannot be shown, and then those that have stood still longest."""
    found = _with_store(oversight.stalled_games, read_only=True)
    if as_json:
        typer.echo(msgspec.json.encode([game._asdict() for game in found[:most]]))
        return
    if found:
        typer.echo(f"{'Game':<21}{'Server':<21}{'Kind':<16}{'Last played (UTC)':<19}Cause")
    for game in found[:most]:
        played = f"{game.last_played.astimezone(UTC):%Y-%m-%d %H:%M}" if game.last_played else "-"
        typer.echo(f"{game.game:<21}{game.server or '-':<21}{game.kind:<16}{played:<19}{game.cause}")
    typer.echo(f"Open games: {len(found):,}")


@app.command()
def stop(
    game: Annotated[int, typer.Argument(min=1, max=LARGEST_ID, help="As `hotels games` lists it.")],
) -> None:
    """End a game with no winner and no rating, or close a lobby."""
    _with_store(lambda store: oversight.stop_game(store, game))
    typer.echo(f"Stopped game {game}. {SOON}")


@app.command()
def bar(what: Annotated[What, typer.Argument(case_sensitive=False)], discord_id: DiscordId) -> None:
    """Refuse every click and command of an account, or in a server."""
    has_changed = _with_store(lambda store: store.host_orders.set_bar(what.value, discord_id, True))
    typer.echo(f"Barred {what} {discord_id}. {SOON}" if has_changed else f"That {what} was barred already.")


@app.command()
def unbar(what: Annotated[What, typer.Argument(case_sensitive=False)], discord_id: DiscordId) -> None:
    """Lift a bar."""
    if not _with_store(lambda store: store.host_orders.set_bar(what.value, discord_id, False)):
        fail(f"{what} {discord_id} is not barred")
    typer.echo(f"Lifted the bar on {what} {discord_id}. {SOON}")


def _with_store(work: Callable[[Store], Awaitable[T]], read_only: bool = False) -> T:
    async def visit(location: str) -> T:
        async with oversight.visiting(location, read_only) as store:
            return await work(store)

    try:
        return asyncio.run(visit(host_settings().database))
    except (StoreError, oversight.CannotStop) as error:
        fail(str(error))
