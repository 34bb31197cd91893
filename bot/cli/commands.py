"""`hotels run`, `demo`, `simulate`, `render` and `review`."""

import json
import sys
from concurrent.futures import BrokenExecutor
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import fields, replace

from bot.cli import drawing, oversight_commands, reviewing, translating
from bot.cli import host_commands as host
from bot.cli.arena import MOST_JOBS, CannotRecord, all_cores, play_games
from bot.cli.host_commands import fail
from bot.cli.progress import progress
from bot.host.process import CannotStart, run_bot
from bot.store import StoreError
from data.catalogue import DEFAULT_LANGUAGE, catalogue, language_for, languages
from engine.board import standard_board
from engine.game import Colour
from engine.house_rules import MOST_EXTRA_PICKS, MOST_ROUNDS, PRESETS, HouseRules
from engine.players import STRATEGIES
from engine.record import Record, read_record
from engine.review import review as review_game
from engine.rules.opening import FEWEST_PLAYERS

# What a shell reports for Ctrl-C.
INTERRUPTED = 130

LARGEST_CASH = 1_000_000

Language = Annotated[str, typer.Option(help=f"One of: {', '.join(languages())}.")]

# Typer's own tracebacks can print local variables, and one of those is the token.
app = typer.Typer(
    help="Hotels, the board game, for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(host.app)
app.add_typer(oversight_commands.app)
app.add_typer(translating.app)


@app.callback()
def _write_utf_8() -> None:
    # Windows writes to a file or a pipe in its own code page, which may have no Chinese.
    if isinstance(sys.stdout, TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)


@app.command()
def run(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Open the demo if there is no token.")] = False,
) -> None:
    """Run the bot. Reads DISCORD_TOKEN and HOTELS_* from the environment or .env."""
    settings = host.host_settings()
    if or_demo and not settings.token:
        typer.echo("DISCORD_TOKEN is not set, so this opens the demo. The README has the steps for Discord.")
        demo()
        return
    try:
        run_bot(settings)
    except CannotStart as error:
        fail(str(error))


@app.command()
def demo(
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    language: Language = DEFAULT_LANGUAGE,
) -> None:
    """Play in the browser: the real bot in a simulated Discord."""
    if not find_spec("simcord"):
        fail("the demo needs the 'demo' extra: install again with it, as in pip install '.[demo]'")
    # The demo imports simcord, which only that extra installs.
    from bot.demo import run_demo

    try:
        run_demo(not no_browser, _language(language))
    except StoreError as error:
        fail(str(error))


@app.command()
def simulate(
    context: typer.Context,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seats: Annotated[
        str, typer.Option(help=f"Two to four of: {', '.join(STRATEGIES)}.")
    ] = "normal,normal,normal",
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    records: Annotated[Path | None, typer.Option(help="A folder for each game's record.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MOST_JOBS, help="How many processes; by default one a core.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
    preset: Annotated[str, typer.Option(help=f"House rules: {', '.join(PRESETS)}.")] = "classic",
    automatic_claims: Annotated[bool, typer.Option("--automatic-claims", help="A house rule.")] = False,
    half_price_buyout: Annotated[bool, typer.Option("--half-price-buyout", help="A house rule.")] = False,
    starting_cash: Annotated[int | None, typer.Option(min=1, max=LARGEST_CASH, help="A house rule.")] = None,
    round_limit: Annotated[int | None, typer.Option(min=1, max=MOST_ROUNDS, help="A house rule.")] = None,
    draft: Annotated[bool, typer.Option("--draft", help="A house rule.")] = False,
    first_bankruptcy_ends: Annotated[
        bool, typer.Option("--first-bankruptcy-ends", help="A house rule.")
    ] = False,
    sharp_eyes: Annotated[bool, typer.Option("--sharp-eyes", help="A house rule.")] = False,
    extra_picks: Annotated[int, typer.Option(min=0, max=MOST_EXTRA_PICKS, help="A house rule.")] = 0,
    reserve_price: Annotated[bool, typer.Option("--reserve-price", help="A house rule.")] = False,
    two_player_cash: Annotated[bool, typer.Option("--two-player-cash", help="A house rule.")] = False,
) -> None:
    """Play games between computer players."""
    strategies = [name.strip().lower() for name in seats.split(",")]
    for name in strategies:
        if name not in STRATEGIES:
            fail(f"--seats: no computer player is called {name!r}; choose from {', '.join(STRATEGIES)}")
    if not FEWEST_PLAYERS <= len(strategies) <= len(Colour):
        fail(f"--seats: a game needs two to four players, not {len(strategies)}")
    # Each house rule has the option of its name.
    rules = _rules(preset, **{rule.name: context.params[rule.name] for rule in fields(HouseRules)})
    try:
        with progress("Playing", stays=True) as on_progress:
            tally = play_games(games, strategies, seed, records, jobs or all_cores(), on_progress, rules)
    except CannotRecord as error:
        fail(f"cannot write records to {records}: {error}")
    except (BrokenExecutor, OSError) as error:
        fail(f"a worker process failed; --jobs 1 needs none: {error}")
    except KeyboardInterrupt:
        fail("interrupted", INTERRUPTED)
    if as_json:
        typer.echo(json.dumps(tally._asdict() | {"turns": tally.turns and tally.turns._asdict()}))
        return
    for colour, name, wins, (low, high) in zip(Colour, strategies, tally.wins, tally.intervals, strict=False):
        rate = f"{wins / games:>6.1%} (95% interval {low:.1%} to {high:.1%})"
        typer.echo(f"{colour:<7}{name:<8}{wins:>7,} wins {rate}")
    typer.echo(f"{games:,} played, {tally.unfinished:,} unfinished")
    if tally.turns:
        typer.echo("Turns: median {:,}, 90th percentile {:,}, longest {:,}".format(*tally.turns))
        typer.echo(f"Stays: median {tally.median_stays:,}")
    typer.echo(f"Games with an auction: {tally.games_with_auction / games:.1%}")
    typer.echo(
        "Wins by place in the order: " + ", ".join(f"{won / games:.1%}" for won in tally.wins_by_place)
    )


def _rules(preset: str, **asked_for: int | None) -> HouseRules:
    if not (rules := PRESETS.get(preset.strip().lower())):
        fail(f"--preset: there is no preset {preset!r}; choose from {', '.join(PRESETS)}")
    if (asked_for["starting_cash"] or 0) % (note := standard_board().smallest_note):
        fail(f"--starting-cash: it must be a multiple of {note}")
    if asked_for["extra_picks"] and not (rules.draft or asked_for["draft"]):
        fail("--extra-picks: there are picks only with --draft")
    try:
        return replace(rules, **{name: value for name, value in asked_for.items() if value})
    except ValueError as error:
        fail(str(error))


def _language(typed: str) -> str:
    language = language_for(typed)
    if language == DEFAULT_LANGUAGE and not typed.strip().lower().startswith(DEFAULT_LANGUAGE):
        fail(f"--language: there is no {typed!r}; choose from {', '.join(languages())}")
    return language


def _read(record: Path) -> Record:
    try:
        with record.open("rb") as file, progress("Reading") as on_progress:
            return read_record(file, on_progress)
    except OSError as error:
        fail(f"{record}: {error.strerror}")
    except ValueError as error:
        fail(f"{record}: {error}")


@app.command()
def render(
    record: Annotated[Path, typer.Argument(help="A game record (.jsonl).")],
    output: Annotated[
        Path,
        typer.Option("--output", "-o", help="A .png or .jpg of one position, or a .gif or .webp replay."),
    ],
    turn: Annotated[
        int | None, typer.Option(min=0, help="The board after this turn; 0 is the opening.")
    ] = None,
    language: Language = DEFAULT_LANGUAGE,
    still: Annotated[bool, typer.Option("--still", help="A .webp of one position, not a replay.")] = False,
) -> None:
    """Draw a recorded game: its last position, or the whole of it as an animation."""
    if output.suffix.lower() not in drawing.SUFFIXES:
        fail(f"{output}: the picture's name must end in one of {', '.join(drawing.SUFFIXES)}")
    language = _language(language)
    _, games, lines = _read(record)
    if not games[-1].ending:
        # It is still drawn: a game that never finished has such a record.
        typer.echo(f"hotels: {record}: line {lines}: the record stops before the game's end", err=True)
    try:
        with progress("Drawing") as on_progress:
            picture = drawing.draw(games, output.suffix.lower(), turn, still, language, on_progress)
        output.write_bytes(picture)
    except OSError as error:
        fail(f"{error.filename or output}: {error.strerror}")
    except ValueError as error:
        fail(f"{record}: {error}")


@app.command()
def review(
    record: Annotated[Path, typer.Argument(help="A game record (.jsonl).")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as one JSON object.")] = False,
    language: Language = DEFAULT_LANGUAGE,
) -> None:
    """Show where a recorded game was won and lost: each player's luck, play and costliest choices."""
    say = catalogue(_language(language))
    events = _read(record).events
    try:
        with progress("Reviewing") as on_progress:
            reviewed = review_game(events, on_progress=on_progress)
    except ValueError as error:
        fail(f"{record}: {error}")
    typer.echo(reviewing.as_json(reviewed, say) if as_json else "\n".join(reviewing.lines(reviewed, say)))
