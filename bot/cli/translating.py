"""`hotels check-language`, for whoever translates the game."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.host_commands import fail
from bot.views.limits import overflows
from data.catalogue import DEFAULT_LANGUAGE, catalogue, languages
from data.checking import Folder

app = typer.Typer()


@app.command()
def check_language(
    folder: Annotated[Path, typer.Argument(help="A folder in data/locales, or its name, such as pt-BR.")],
    accept: Annotated[
        bool, typer.Option("--accept", help="First note that every message says what the English now says.")
    ] = False,
) -> None:
    """Report a language's missing, stale and malformed messages, and what overflows."""
    if (language := folder.absolute().name) not in languages():
        fail(
            f"{folder}: a language is a folder in data/locales that is named for its Discord locale. "
            f"These are there: {', '.join(languages())}"
        )
    english, own = Folder(DEFAULT_LANGUAGE), Folder(language)
    if accept and language != DEFAULT_LANGUAGE:
        own.accept()
    faults = [*own.faults(english), *overflows(english, catalogue(language))]
    for kind, where, why in faults:
        typer.echo(f"{kind}: {where}: {why}")
    typer.echo(
        f"{language}: {len(own.messages):,} of {len(english.messages):,} messages; {len(faults):,} to mend"
    )
    if faults:
        raise typer.Exit(1)
