"""A server's leaderboard: all time, this month, and past champions."""

from typing import get_args

from bot.league.seasons import Leader, Season
from bot.service.past import LINES, Sheet, Span
from bot.views.controls import LeaderboardPage, PostLeaderboard
from bot.views.ids import NO_TABLE
from bot.views.message import Message, Row, Style, button, worded
from bot.views.namesakes import ListedNames, place_mark
from bot.views.night_controls import ExportStandings
from bot.views.pages.league import with_leads
from data.catalogue import Catalogue

MOST_CHAMPIONS_NAMED = 3


def public_page(sheet: Sheet, say: Catalogue) -> Message:
    return worded(_text(sheet, say))


def private_page(sheet: Sheet, say: Catalogue, is_manager: bool = False) -> Message:
    span, page, own, listed = sheet.span, sheet.page, sheet.own, len(sheet.leaders or sheet.seasons)
    lines = [_text(sheet, say)]
    if own:
        lines.append(say("leaderboard-own", place=own.place, rating=own.standing.rating))
    elif sheet.leaders:
        lines.append(say("leaderboard-unplaced"))
    tabs = [
        button(
            say(f"do-span-{each}"),
            NO_TABLE,
            LeaderboardPage(each, 1, "tab"),
            Style.PRIMARY if each == span else Style.SECONDARY,
        )
        for each in get_args(Span)
    ]
    others = []
    if page > 1:
        others.append(button(say("do-previous"), NO_TABLE, LeaderboardPage(span, page - 1, "previous")))
    if listed > LINES:
        others.append(button(say("do-next"), NO_TABLE, LeaderboardPage(span, page + 1, "next")))
    if listed:
        others.append(button(say("do-post"), NO_TABLE, PostLeaderboard(span, page)))
    if is_manager and sheet.leaders:
        export = ExportStandings(sheet.month if span == "month" else 0)
        others.append(button(say("do-export-csv"), NO_TABLE, export))
    return worded("\n".join(lines), *(Row(*row) for row in (tabs, others) if row))


def leader_lines(sheet: Sheet, say: Catalogue) -> list[str]:
    names = ListedNames(sheet.namesakes, say)
    lines = [_leader(leader, names, say) for leader in sheet.leaders[:LINES]]
    if (rating := sheet.forgotten_lead) is not None:
        lines.insert(0, say("leaderboard-forgotten-lead", place=place_mark(1), rating=rating))
    return lines


def _text(sheet: Sheet, say: Catalogue) -> str:
    names, lines = ListedNames(sheet.namesakes, say), leader_lines(sheet, say)
    if sheet.leaders:
        lines.append(say("leaderboard-explained"))
    lines += (_season(season, names, say) for season in sheet.seasons[:LINES])
    title = say(f"leaderboard-title-{sheet.span}", month=month_name(sheet.month, say))
    return "\n".join((title, *(lines or [say(f"leaderboard-empty-{sheet.span}")])))


def _leader(leader: Leader, names: ListedNames, say: Catalogue) -> str:
    standing = leader.standing
    details = {"rating": standing.rating, "games": standing.league_games, "wins": standing.league_wins}
    line = say("leaderboard-line", place=place_mark(leader.place), name=names(leader.person), **details)
    return with_leads(line, standing, say)


def _season(season: Season, names: ListedNames, say: Catalogue) -> str:
    champions = list(map(names, season.champions[:MOST_CHAMPIONS_NAMED])) or [say("leaderboard-forgotten")]
    if others := len(season.champions[MOST_CHAMPIONS_NAMED:]):
        champions.append(say("leaderboard-others", count=others))
    month = month_name(season.month, say)
    return say("leaderboard-season", month=month, champions=say.listing(champions), rating=season.rating)


def month_name(month: int, say: Catalogue) -> str:
    # As a number, a year would get a comma.
    return say.formats.month(*divmod(month, 100))
