"""The parts of the live message that concern the table and not the game: pauses, seats and votes."""

from collections.abc import Iterator

from discord import ButtonStyle, ui

from bot.table import commands
from bot.table.model import Playing, Table
from bot.ui import controls
from bot.ui.views.message import Item, Row, button
from bot.ui.views.names import Names
from data.catalogue import Catalogue


def pause_notice(table: Table, play: Playing, names: Names, say: Catalogue) -> Iterator[Item]:
    if not table.people:
        yield ui.TextDisplay(say("paused-only-computers"))
        yield Row(button(say("do-finish"), table.id, commands.Finish(), ButtonStyle.primary))
        return
    by = play.paused_by
    yield ui.TextDisplay(say("paused", player=names.of(by)) if by else say("paused-all-away"))
    yield Row(
        button(say("do-resume"), table.id, commands.Resume(), ButtonStyle.primary, "▶️"),
        button(say("do-more"), table.id, controls.More()),
    )


def table_notices(table: Table, play: Playing, names: Names, say: Catalogue) -> Iterator[Item]:
    if table.away and table.is_running:
        yield ui.TextDisplay(say("seats-kept", who=say.listing([names(colour) for colour in table.away])))
        yield Row(button(say("do-come-back"), table.id, commands.ComeBack()))
    for offer in play.offers:
        yield ui.TextDisplay(
            names.phrase("seat-offered", player=offer.colour, friend=names.mention_of(offer.friend))
        )
        yield Row(
            button(say("do-take-seat"), table.id, commands.TakeSeat(offer.colour), ButtonStyle.success),
            button(say("do-decline-seat"), table.id, commands.DeclineSeat(offer.colour)),
        )
    if proposal := play.pace_vote:
        who = names.mentions(table.yet_to_agree_on_pace)
        yield ui.TextDisplay(say("pace-vote", pace=say(f"pace-{proposal.pace}"), who=who))
        yield Row(
            button(
                say("do-agree-pace"), table.id, commands.AgreeToPace(proposal.number), ButtonStyle.success
            ),
            button(say("do-keep-pace"), table.id, commands.KeepPace(proposal.number)),
        )
    if vote := play.stop_vote:
        yield ui.TextDisplay(say("stop-vote", who=names.mentions(table.yet_to_agree)))
        yield Row(
            button(say("do-agree-stop"), table.id, commands.AgreeToStop(vote.number), ButtonStyle.danger),
            button(say("do-play-on"), table.id, commands.PlayOn(vote.number)),
        )
