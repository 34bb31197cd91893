"""The controls for setting a tournament's start, and for managing the league. See `controls.py`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from bot.league.tournament.model import MOST_ROUNDS

Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]
# Since 1970.
Seconds = Annotated[int, Meta(ge=0, le=2**36)]
# Colons part the words of an id, so a name's own are written as this letter.
COLON = "\ua789"


class Draft(Struct, frozen=True):
    """A tournament that is not posted yet. Nothing is stored of it: its buttons hold it all."""

    pace: Literal["live", "post"]
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
    preset: str
    repeat: Literal["once", "weekly", "monthly"]
    name: str


class AskForStart(Draft, frozen=True, tag="ask_start"):
    pass


class SubmitStart(Draft, frozen=True, tag="start"):
    pass


class PostSignUp(Draft, frozen=True, tag="sign_up"):
    start: Seconds


class AskToMove(Struct, frozen=True, tag="ask_move"):
    tournament_id: Id


class SubmitMove(Struct, frozen=True, tag="new_start"):
    tournament_id: Id


class ConfirmMove(Struct, frozen=True, tag="confirm_move"):
    tournament_id: Id
    start: Seconds


class StopRepeating(Struct, frozen=True, tag="stop_repeating"):
    tournament_id: Id


class AskToAdmit(Struct, frozen=True, tag="ask_admit"):
    tournament_id: Id


class AdmitLatecomer(Struct, frozen=True, tag="admit"):
    tournament_id: Id


class AskToVoid(Struct, frozen=True, tag="ask_void"):
    number: Id


class ConfirmVoid(Struct, frozen=True, tag="void"):
    number: Id


class ExportResults(Struct, frozen=True, tag="export_results"):
    pass


class ExportStandings(Struct, frozen=True, tag="export_standings"):
    # 0 is all time.
    month: Annotated[int, Meta(ge=0, le=999_912)]


ForManagers = AskToVoid | ConfirmVoid | ExportResults | ExportStandings
AboutADraft = AskForStart | SubmitStart | PostSignUp
Rearranging = AskToMove | SubmitMove | ConfirmMove | StopRepeating | AskToAdmit | AdmitLatecomer
