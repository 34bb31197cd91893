"""The `hotels` command."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from rich.console import Console
from rich.progress import track

from bot.arena import play_games
from bot.hosting import CannotStart, run_bot
from bot.settings import Settings
from engine import Game, replay
from engine.game import Colour
from engine.players import STRATEGIES
from engine.rules.opening import FEWEST_PLAYERS
from render.board import ImageFormat, draw_board

IMAGE_FORMATS: dict[str, ImageFormat] = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}

# Typer's own tracebacks can print local variables, and one of those is the token.
app = typer.Typer(
    help="Hotels, the board game, for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def run(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Open the demo if there is no token.")] = False,
) -> None:
    """Run the bot. Reads DISCORD_TOKEN and HOTELS_DATABASE from the environment or .env."""
    try:
        settings = Settings()
    except (UnicodeError, OSError) as error:
        _fail(f"cannot read .env, which must be UTF-8 text: {error}")
    if or_demo and not settings.token:
        typer.echo("DISCORD_TOKEN is not set, so this opens the demo. The README has the steps for Discord.")
        demo()
        return
    try:
        run_bot(settings)
    except CannotStart as error:
        _fail(str(error))


@app.command()
def demo(
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Play in the browser: the real bot in a simulated Discord."""
    if not find_spec("simcord"):
        _fail("the demo needs the 'demo' extra: install again with it, as in pip install '.[demo]'")
    from bot.demo import run_demo

    run_demo(open_browser=not no_browser)


@app.command()
def simulate(
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seats: Annotated[
        str, typer.Option(help=f"Two to four of: {', '.join(STRATEGIES)}.")
    ] = "normal,normal,normal",
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    records: Annotated[Path | None, typer.Option(help="A folder for each game's record.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Play games between computer players."""
    strategies = [name.strip().lower() for name in seats.split(",")]
    for name in strategies:
        if name not in STRATEGIES:
            _fail(f"--seats: no computer player is called {name!r}; choose from {', '.join(STRATEGIES)}")
    if not FEWEST_PLAYERS <= len(strategies) <= len(Colour):
        _fail(f"--seats: a game needs two to four players, not {len(strategies)}")
    numbers = track(range(1, games + 1), "Playing", console=Console(stderr=True))
    try:
        tally = play_games(numbers, strategies, seed, records)
    except OSError as error:
        _fail(f"cannot write records to {records}: {error.strerror}")
    if as_json:
        typer.echo(json.dumps(tally._asdict()))
        return
    for colour, name, wins in zip(Colour, strategies, tally.wins, strict=False):
        typer.echo(f"{colour:<7}{name:<8}{wins:>7,} wins {wins / games:>6.1%}")
    typer.echo(f"{games:,} played, {tally.unfinished:,} unfinished")


@app.command()
def render(
    record: Annotated[Path, typer.Argument(help="A game record (.jsonl).")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The picture: .png, .jpg or .webp.")],
    turn: Annotated[
        int | None, typer.Option(min=0, help="The board after this turn; 0 is the opening.")
    ] = None,
) -> None:
    """Draw the board of a recorded game, by default at its last position."""
    if not (image_format := IMAGE_FORMATS.get(output.suffix.lower())):
        _fail(f"{output}: the picture's name must end in one of {', '.join(IMAGE_FORMATS)}")
    try:
        output.write_bytes(draw_board(_position(record, turn), image_format=image_format))
    except OSError as error:
        _fail(f"{error.filename or output}: {error.strerror}")
    except ValueError as error:
        _fail(f"{record}: {error}")


def _position(record: Path, turn: int | None) -> Game:
    with record.open("rb") as lines:
        for game in replay(lines):
            played = game.last_drive.turn if game.last_drive else 0
            if turn is None or played <= turn:
                position = game
    if turn is not None and turn > played:
        raise ValueError(f"there is no turn {turn}: the last is {played}")
    return position


def _fail(message: str) -> NoReturn:
    typer.echo(f"hotels: {message}", err=True)
    raise typer.Exit(1)
