"""`hotels check-language`, for whoever translates the game."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.host_commands import fail
from bot.views.limits import overflows
from data.catalogue import DEFAULT_LANGUAGE, catalogue, languages
from data.checking import Fault, Folder
from render.proof import contact_sheets, lettering_faults

app = typer.Typer()


@app.command()
def check_language(
    folder: Annotated[Path, typer.Argument(help="A folder in data/locales, or its name, such as pt-BR.")],
    accept: Annotated[
        bool, typer.Option("--accept", help="First note that every message says what the English now says.")
    ] = False,
    sheets: Annotated[Path | None, typer.Option(help="A folder for contact sheets of its pictures.")] = None,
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
    faults += (Fault("overflows", "lettering", why) for why in lettering_faults(language))
    if sheets:
        _write_sheets(language, sheets)
    for kind, where, why in faults:
        typer.echo(f"{kind}: {where}: {why}")
    typer.echo(
        f"{language}: {len(own.messages):,} of {len(english.messages):,} messages; {len(faults):,} to mend"
    )
    if faults:
        raise typer.Exit(1)


def _write_sheets(language: str, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for number, sheet in enumerate(contact_sheets(language), start=1):
            (folder / f"{language}-{number}.jpg").write_bytes(sheet)
    except OSError as error:
        fail(f"--sheets: {error.filename}: {error.strerror}")
