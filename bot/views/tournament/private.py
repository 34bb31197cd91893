"""What one person is shown of a tournament."""

from bot.league.tournament.model import Running, SignUp, Tournament
from bot.league.tournament.scoring import standings
from bot.views import controls, ids, night_controls
from bot.views.ids import NO_TABLE
from bot.views.message import Message, PersonPicker, Row, Style, batches, button, worded
from bot.views.pages.questions import question
from bot.views.tournament.lines import LINES, Lines
from data.catalogue import Catalogue


def standings_page(tournament: Tournament, user_id: int, page: int | None, say: Catalogue) -> Message:
    """With no page, the one that they are on."""
    lines, own, totals = Lines(tournament, say), tournament.number_of(user_id), standings(tournament)
    pages = batches(list(enumerate(totals, start=1)), LINES) or [[]]
    own_pages = (n for n, listed in enumerate(pages, start=1) if any(t.entrant == own for _, t in listed))
    page = min(page or next(own_pages, 1), len(pages))
    text = [_own_table(tournament, own, lines, say)] if isinstance(tournament.phase, Running) else []
    text.append(say("tournament-standings"))
    text += (
        lines.standing(place, total) + " 👈" * (total.entrant == own) for place, total in pages[page - 1]
    )
    buttons = [
        button(say(label), NO_TABLE, controls.StandingsPage(tournament.id, to))
        for label, to in (("do-previous", page - 1), ("do-next", page + 1))
        if 1 <= to <= len(pages)
    ]
    if tournament.may_rejoin and own is not None and tournament.entrants[own].status == "no-show":
        buttons.append(
            button(say("do-rejoin"), NO_TABLE, controls.EnterTournament(tournament.id), Style.SUCCESS)
        )
    return worded("\n".join((*text, "", lines.scoring())), *([Row(*buttons)] if buttons else []))


def withdrawal_question(tournament: Tournament, say: Catalogue) -> Message:
    return question(say("tournament-withdraw-question"), "do-withdraw", controls.Withdraw(tournament.id), say)


def removal_question(tournament: Tournament, user_id: int, say: Catalogue) -> Message:
    loss = (
        "outsider" if tournament.number_of(user_id) is None else "player" if tournament.rounds else "entrant"
    )
    text = say(f"tournament-remove-{loss}-question", player=f"<@{user_id}>")
    return question(text, "do-remove-entrant", controls.ConfirmRemoval(tournament.id, user_id), say)


def call_off_question(tournament: Tournament, say: Catalogue) -> Message:
    loss = "play" if tournament.rounds else "sign-up"
    text = say(f"tournament-call-off-{loss}-question", count=len(tournament.still_in))
    if tournament.repeat:
        text += f"\n{say('tournament-repeat-goes-on')}"
    return question(text, "do-call-off", controls.ConfirmCallOff(tournament.id), say)


def admission_question(tournament: Tournament, say: Catalogue) -> Message:
    admitting = ids.custom_id(NO_TABLE, night_controls.AdmitLatecomer(tournament.id))
    return worded(say("tournament-admit-question"), Row(PersonPicker(admitting, say("choose-latecomer"))))


def organisers_panel(tournament: Tournament, say: Catalogue) -> Message:
    own = tournament.id
    buttons = []
    if isinstance(tournament.phase, SignUp):
        buttons.append(button(say("do-start-now"), NO_TABLE, controls.BeginTournament(own), Style.SUCCESS))
        buttons.append(button(say("do-move-start"), NO_TABLE, night_controls.AskToMove(own)))
    if tournament.may_admit:
        buttons.append(button(say("do-admit"), NO_TABLE, night_controls.AskToAdmit(own)))
    if tournament.repeat:
        buttons.append(button(say("do-stop-repeating"), NO_TABLE, night_controls.StopRepeating(own)))
    buttons.append(button(say("do-call-off"), NO_TABLE, controls.CallOff(own), Style.DANGER))
    removing = ids.custom_id(NO_TABLE, controls.RemoveEntrant(own))
    picker = Row(PersonPicker(removing, say("choose-entrant")))
    text = say(
        "tournament-panel" if tournament.rounds else "tournament-panel-sign-up",
        count=len(tournament.still_in),
    )
    return worded(text, picker, Row(*buttons))


def _own_table(tournament: Tournament, own: int | None, lines: Lines, say: Catalogue) -> str:
    if own is not None and tournament.entrants[own].status == "no-show":
        return say("tournament-you-missed")
    for number, match in enumerate(tournament.rounds[-1].matches, start=1):
        if own in match.players:
            return f"{lines.table(number, match)}\n{say.listing(list(map(lines.name, match.players)))}"
    return say("tournament-no-table")
