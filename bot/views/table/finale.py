"""The end of a game, told from its stored result."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.league.tournament.scoring import scores_of
from bot.table.facts import Change, Predicted
from bot.table.model import Over, Table, TournamentRound
from bot.table.result import Result
from bot.table.seats import Who
from bot.views import controls
from bot.views.message import Button, Divider, Item, Message, Panel, Row, Style, Text, button
from bot.views.names import MEDALS, Names
from bot.views.narration import Narrator
from bot.views.pages.learn import start_button
from bot.views.pictures import board_picture, finale_picture
from bot.views.table.ladder import ladder_lines, level_buttons, score_lines
from data.catalogue import Catalogue
from engine.game import Colour
from render.art.palette import GOLD

MOST_NAMED = 5


def finale(
    table: Table, over: Over, changes: Sequence[Change], say: Catalogue, is_in_its_channel: bool = True
) -> Message:
    """`changes` are those of the whole game."""
    names, result = Names(table.seats, say), over.result
    last_words = "\n".join(Narrator(table, say).recent(changes[-1:]))
    panel: list[Item] = [Text(last_words), Divider()] if last_words else []
    lines = (
        *_headline(result, names, say),
        *_order(table, result, names, say),
        *ladder_lines(table, over, say),
        *score_lines(table, names, say),
        *(_tournament(table.tournament, result, names, say) if table.tournament else ()),
        *_predictions(result, changes, names, say),
    )
    rating = _rating(result, names, say) if table.terms.league else [say("unrated-no-server")]
    small_print = (f"-# {line}" for line in (*_ties(result, names), *rating))
    # Five buttons in one row would wrap on a phone.
    first_row = Row(
        *(_next_games(table, over, say) if table.terms.is_casual and is_in_its_channel else []),
        *([] if table.terms.is_kept else [start_button(say)]),
        button(say("do-review"), table.id, controls.OnTable.OPEN_REVIEW, Style.PRIMARY),
    )
    second_row = Row(
        button(say("do-replay"), table.id, controls.OnTable.REPLAY),
        button(say("do-log"), table.id, controls.OnTable.OPEN_LOG),
        button(say("do-export"), table.id, controls.OnTable.EXPORT),
    )
    panel += [Text("\n".join((*lines, *small_print))), first_row, second_row]
    events = [event for change in changes for event in change.events]
    return Message(
        [Panel(*panel, accent=GOLD)],
        [finale_picture(events, result.winner is not None, names, say), board_picture(table, names, say)],
    )


def _next_games(table: Table, over: Over, say: Catalogue) -> list[Button]:
    """The one to press comes first."""
    offered = list(level_buttons(table, over, say))
    if offered and over.result.winner not in table.computers:
        return [*offered, button(say("do-rematch"), table.id, controls.OnTable.REMATCH)]
    return [button(say("do-rematch"), table.id, controls.OnTable.REMATCH, Style.SUCCESS), *offered]


def _headline(result: Result, names: Names, say: Catalogue) -> Iterator[str]:
    yield names.phrase("result-winner", player=result.winner) if result.winner else say("result-no-winner")
    yield say(f"ended-{result.cause}", turns=result.turns)


def _order(table: Table, result: Result, names: Names, say: Catalogue) -> Iterator[str]:
    for place, finish in enumerate(result.order):
        standing = say("result-out") if finish.worth is None else say("result-worth", worth=finish.worth)
        parts = [f"{MEDALS[place] if result.winner else f'`{place + 1}`'} {names(finish.colour)}", standing]
        if former := [
            names.without_colour(Who(f.person, finish.colour)) for f in table.seat(finish.colour).former
        ]:
            parts.append(say("result-took-over", former=say.listing(former)))
        if left := table.seat(finish.colour).got_out:
            parts.append(say("result-got-out", former=names.without_colour(Who(left.person, finish.colour))))
        yield " · ".join(parts)


def _tournament(played: TournamentRound, result: Result, names: Names, say: Catalogue) -> Iterator[str]:
    standings = f"<#{played.channel_id}>"
    if played.is_final:
        yield say("after-the-final", standings=standings)
        return
    colours = list(Colour)
    entrants = {p.colour: Who(p.person, p.colour) for p in result.placings if p.exclusion != "took-over"}
    points = [
        say("points-of", player=names.of(entrant), points=score.points)
        for score in scores_of(range(played.entrants), result)
        if (entrant := entrants.get(colours[score.entrant]))
    ]
    yield say("round-points", round=played.number, points=" · ".join(points))
    following = "next-is-the-final" if played.number >= played.rounds else "next-is-a-round"
    yield say(following, round=played.number + 1, standings=standings)


def _predictions(result: Result, changes: Sequence[Change], names: Names, say: Catalogue) -> Iterator[str]:
    """Those who were right, the earliest first."""
    made = [fact for change in changes for fact in change.facts if isinstance(fact, Predicted)]
    if not made or not result.winner:
        return
    right = [prediction for prediction in made if prediction.winner == result.winner]
    named = [say("predictor", player=names.without_colour(p.player), turn=p.turn) for p in right[:MOST_NAMED]]
    who = say.listing(named) if named else ""
    yield say("predictions", count=len(right), made=len(made), who=who)


def _ties(result: Result, names: Names) -> Iterator[str]:
    for ahead, behind in pairwise(result.order):
        if ahead.tie_break:
            yield names.phrase(f"tie-{ahead.tie_break}", player=ahead.colour, other=behind.colour)


def _rating(result: Result, names: Names, say: Catalogue) -> Iterator[str]:
    if not result.winner:
        yield say("unrated-stopped")
        return
    if result.is_unrated_for_hints or result.had_a_shared_car:
        yield say("unrated-hints" if result.is_unrated_for_hints else "unrated-shared")
        return
    if not result.rated:
        yield say("unrated-too-few")
    for placing in result.placings:
        player = names.of(Who(placing.person, placing.colour))
        if placing.exclusion and len(result.placings) > 1:
            yield say(f"unrated-{placing.exclusion}", player=player)
        elif placing.until is not None and result.rated:
            yield say("rated-as-resigned", player=player)
