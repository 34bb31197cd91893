"""A person's statistics, and the games that have been played."""

from collections.abc import Collection, Sequence

from bot.league.outcome import holders_in_order
from bot.league.standings import Standing
from bot.store.league import Finished
from bot.table.ladder import LEVELS
from bot.table.model import Over, Table
from bot.table.result import Result
from bot.views.controls import HistoryPage, OpenFinale
from bot.views.ids import NO_TABLE
from bot.views.message import Message, Option, Row, button, option, select_row, timestamp, worded
from bot.views.names import Names, as_text
from bot.views.night_controls import AskToVoid, ConfirmVoid, ExportResults
from bot.views.pages.questions import question
from data.catalogue import Catalogue

GAMES_A_PAGE = 8


def stats(standing: Standing, display_name: str, say: Catalogue) -> str:
    name = as_text(display_name)
    if not standing.games:
        return say("stats-none", name=name)
    rated = say(
        "stats-league", rating=standing.rating, games=standing.league_games, wins=standing.league_wins
    )
    lines = [
        say("stats-title", name=name),
        say("stats-games", games=standing.games, wins=standing.wins),
        with_leads(rated, standing, say),
    ]
    for level in LEVELS:
        ahead, behind = standing.ahead_of.get(level, 0), standing.behind.get(level, 0)
        if ahead or behind:
            lines.append(say("stats-computers", level=say(f"level-{level}"), ahead=ahead, met=ahead + behind))
    if hotel := standing.favourite_hotel:
        lines.append(say("stats-favourite", hotel=say.hotel(hotel), earned=standing.rent_by_hotel[hotel]))
        lines.append(say("stats-best-night", amount=standing.best_night))
    lines.append(say("stats-forgotten", count=standing.forgotten_claims, nightly=standing.forgotten_nightly))
    return "\n".join(lines)


def with_leads(line: str, standing: Standing, say: Catalogue) -> str:
    """A rating can rise with no win, and this says how."""
    return say("league-with-leads", line=line, leads=standing.league_leads) if standing.league_leads else line


def history(
    games: Sequence[tuple[Finished, Table | None]], up_to: int, say: Catalogue, is_own: bool = False
) -> Message:
    """The newest first, from game number `up_to` back. A game with no table is left out."""
    if not games:
        return worded(say("own-history-empty" if is_own else "history-empty"))
    entries = [
        _entry(finished, table, table.phase.result, say)
        for finished, table in games
        if table and isinstance(table.phase, Over)
    ]
    lines, options = [line for line, _ in entries], [option for _, option in entries]
    newest, oldest = games[0][0].number, games[-1][0].number
    pagers = Row(
        button(say("do-earlier"), NO_TABLE, HistoryPage(oldest - 1), disabled=oldest == 1),
        button(say("do-later"), NO_TABLE, HistoryPage(newest + GAMES_A_PAGE), disabled=newest < up_to),
    )
    is_all = oldest == 1 and newest < up_to
    chooser = [select_row(NO_TABLE, "finale", options, say("choose-game"))] if options else []
    return worded(
        "\n".join((say("own-history-title" if is_own else "history-title"), *lines)),
        *chooser,
        *([] if is_all else [pagers]),
    )


def managers_history(
    games: Sequence[tuple[Finished, Table | None]], up_to: int, voidable: Collection[int], say: Catalogue
) -> Message:
    page = history(games, up_to, say)
    options = [
        option(_entry(game, table, table.phase.result, say)[1].label, AskToVoid(game.number))
        for game, table in games
        if game.number in voidable and table and isinstance(table.phase, Over)
    ]
    rows = [select_row(NO_TABLE, "void", options, say("choose-void"))] if options else []
    if games:
        rows.append(Row(button(say("do-export-csv"), NO_TABLE, ExportResults())))
    return page._replace(items=[*page.items, *rows])


def void_question(game: Finished, table: Table | None, say: Catalogue) -> Message:
    lines = [say("void-question", number=game.number)]
    if table and isinstance(table.phase, Over):
        lines.insert(0, _entry(game, table, table.phase.result, say)[0])
    return question("\n".join(lines), "do-void", ConfirmVoid(game.number), say)


def _entry(finished: Finished, table: Table, result: Result, say: Catalogue) -> tuple[str, Option]:
    names, number = Names(table.seats, say), finished.number
    when = timestamp(finished.ended_at, "d")
    order = [
        say("history-handed-over", player=names.of(who)) if has_handed_over else names.of(who)
        for who, has_handed_over in holders_in_order(result, table.seats)
    ]
    if finished.is_voided:
        line = say("history-voided", number=number, when=when, players=say.listing(order))
        label = say("history-option-voided", number=number)
    elif winner := result.winner:
        key = "history-game" if result.rated or not table.terms.league else "history-game-unrated"
        line = say(key, number=number, when=when, player=order[0], others=say.listing(order[1:]))
        label = say("history-option", number=number, winner=names.plain[winner])
    else:
        line = say("history-stopped", number=number, when=when, players=say.listing(order))
        label = say("history-option-stopped", number=number)
    line = say("own-history-daily", line=line) if table.terms.daily else line
    return line, option(label, OpenFinale(table.id), say("about-game", turns=result.turns))
