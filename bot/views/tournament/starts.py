"""Asking an organiser when a tournament starts, and showing the answer back."""

from datetime import datetime
from itertools import islice
from zoneinfo import ZoneInfo

from msgspec.structs import asdict

from bot.league.tournament.model import Tournament
from bot.league.tournament.repeating import nights_after, repeat_from
from bot.table.refusal import Refused
from bot.views.controls import Control
from bot.views.ids import NO_TABLE, custom_id
from bot.views.message import Button, Form, Message, Row, Style, TextField, button, timestamp, worded
from bot.views.night_controls import (
    COLON,
    AskForStart,
    AskToMove,
    ConfirmMove,
    Draft,
    PostSignUp,
    SubmitMove,
    SubmitStart,
)
from bot.views.pages.questions import explained
from bot.views.tournament.lines import title
from data.catalogue import Catalogue

START_FIELD, LONGEST_TYPED = "start", 60


def start_form(answer: SubmitStart | SubmitMove, zone: str, say: Catalogue) -> Form:
    about, example = say("start-field-about", zone=zone), say("start-field-example")
    field = TextField(START_FIELD, say("start-field"), about, example, LONGEST_TYPED)
    return Form(custom_id(NO_TABLE, answer), say("start-form-title"), [field])


def asked_again(refusal: Refused, again: AskForStart | AskToMove, say: Catalogue) -> Message:
    return worded(explained(refusal, say), Row(_again(again, say, Style.PRIMARY)))


def draft_question(draft: Draft, start: datetime, zone: str, may_list: bool, say: Catalogue) -> Message:
    more = []
    if draft.repeat != "once":
        second, third = islice(nights_after(repeat_from(start, draft.repeat, zone), start), 2)
        more.append(say("start-then", second=timestamp(second, "f"), third=timestamp(third, "f")))
    lines = _question(draft.name.replace(COLON, ":"), start, more, zone, say)
    if not may_list:
        lines.append(say("start-no-event"))
    fields = asdict(draft)
    post = PostSignUp(**fields, start=int(start.timestamp()))
    yes = button(say("do-post-sign-up"), NO_TABLE, post, Style.SUCCESS)
    return worded("\n".join(lines), Row(yes, _again(AskForStart(**fields), say)))


def move_question(tournament: Tournament, start: datetime, zone: str, say: Catalogue) -> Message:
    more = [say("start-only-this-one")] if tournament.repeat else []
    move = ConfirmMove(tournament.id, int(start.timestamp()))
    return worded(
        "\n".join(_question(tournament.plan.name, start, more, zone, say)),
        Row(
            button(say("do-move-start"), NO_TABLE, move, Style.SUCCESS), _again(AskToMove(tournament.id), say)
        ),
    )


def _question(name: str, start: datetime, more: list[str], zone: str, say: Catalogue) -> list[str]:
    return [
        say("start-question", name=title(name, say), date=timestamp(start, "F"), when=timestamp(start)),
        *more,
        say(
            "start-read-in", hour=say.formats.hour(start.astimezone(ZoneInfo(zone)).time()), zone=f"`{zone}`"
        ),
    ]


def _again(control: Control, say: Catalogue, style: Style = Style.SECONDARY) -> Button:
    return button(say("do-another-time"), NO_TABLE, control, style)
