"""The parts of the live message that concern the table and not the game: pauses, seats and votes."""

from collections.abc import Iterator
from datetime import datetime

from bot.table import commands
from bot.table.deadlines import limit_of, pace_vote_time
from bot.table.model import Playing, StopVote, Table
from bot.views import controls
from bot.views.message import Item, Row, Style, Text, button, timestamp
from bot.views.names import Names
from data.catalogue import Catalogue


def pause_notice(table: Table, play: Playing, names: Names, say: Catalogue) -> Iterator[Item]:
    if not table.people:
        yield Text(say("paused-only-computers"))
        yield Row(button(say("do-finish"), table.id, commands.Finish(), Style.PRIMARY))
        return
    by = play.paused_by
    why = say("paused", player=names.of(by)) if by else say("paused-all-away")
    yield Text(f"{why}\n-# {limit_line(table, say)}")
    yield Row(
        button(say("do-resume"), table.id, commands.Resume(), Style.PRIMARY, "▶️"),
        button(say("do-more"), table.id, controls.OnTable.MORE),
    )


def limit_line(table: Table, say: Catalogue) -> str:
    limit = limit_of(table)
    return say(f"limit-{limit.why}", when=timestamp(limit.at))


def table_notices(table: Table, play: Playing, names: Names, say: Catalogue) -> Iterator[Item]:
    if table.tournament and table.is_running:
        yield Text(f"-# {limit_line(table, say)}")
    for colour, back_at in play.holidays.items() if table.terms.is_by_post else ():
        key = "holiday-in-a-round" if table.tournament else "holiday-until"
        yield Text(f"-# {names.phrase(key, player=colour, when=timestamp(back_at, 'f'))}")
    if table.away and table.is_running:
        yield Text(say("seats-kept", who=say.listing([names(colour) for colour in table.away])))
        yield Row(button(say("do-come-back"), table.id, commands.ComeBack()))
    for offer in play.offers:
        yield Text(names.phrase("seat-offered", player=offer.colour, friend=names.mention_of(offer.friend)))
        yield Row(
            button(say("do-take-seat"), table.id, commands.TakeSeat(offer.colour), Style.SUCCESS),
            button(say("do-decline-seat"), table.id, commands.DeclineSeat(offer.colour)),
        )
    if proposal := play.pace_vote:
        who = names.mentions(table.yet_to_agree_on_pace)
        asked = say("pace-vote", pace=say(f"pace-{proposal.pace}"), who=who)
        yield Text(f"{asked}\n-# {_lapsing(pace_vote_time(play, table.terms), say)}")
        yield Row(
            button(say("do-agree-pace"), table.id, commands.AgreeToPace(proposal.number), Style.SUCCESS),
            button(say("do-keep-pace"), table.id, commands.KeepPace(proposal.number)),
        )
    if vote := play.stop_vote:
        asked = say("stop-vote", who=names.mentions(table.yet_to_agree))
        yield Text(f"{asked}\n-# {_outcome(table, vote, say)} {_lapsing(vote.lapses_at, say)}")
        yield Row(
            button(say("do-agree-stop"), table.id, commands.AgreeToStop(vote.number), Style.DANGER),
            button(say("do-play-on"), table.id, commands.PlayOn(vote.number)),
        )


def _outcome(table: Table, vote: StopVote, say: Catalogue) -> str:
    is_rated = bool(table.terms.league) and not (table.options.is_unrated_for_hints or table.has_a_shared_car)
    is_someone_away = any(colour not in vote.agreed for colour in table.away)
    outcome = say("stop-while-away" if is_someone_away else "stop-if-agreed", rated=int(is_rated))
    return f"{outcome} {say('stop-in-tournament')}" if table.tournament else outcome


def _lapsing(moment: datetime | None, say: Catalogue) -> str:
    return say("vote-lapses", when=timestamp(moment)) if moment else ""
