"""A tournament's one public message: the sign-up, then the standings, then the trophy."""

from collections.abc import Collection, Iterator
from functools import partial

from bot.league.tournament import model
from bot.league.tournament.model import CalledOff, Running, SignUp, Tournament, Won
from bot.league.tournament.repeating import empty_nights
from bot.league.tournament.scoring import standings
from bot.table.seats import FORGOTTEN, Person
from bot.table.timers import Pace
from bot.views import controls
from bot.views.ids import NO_TABLE
from bot.views.message import (
    Button,
    Divider,
    Item,
    Message,
    Panel,
    Picture,
    Row,
    Style,
    Text,
    button,
    button_rows,
    timestamp,
    worded,
)
from bot.views.table.house_rules import rules_line
from bot.views.tournament.lines import LINES, Lines, title
from data.catalogue import Catalogue, catalogue
from render import drawings
from render.art.palette import GOLD


def board(tournament: Tournament, unpinged: Collection[int]) -> Message:
    say = catalogue(tournament.plan.language)
    lines, pictures, pings = Lines(tournament, say), [], []
    match phase := tournament.phase:
        case SignUp():
            sections = [
                _invitation(tournament, phase, say),
                lines.scoring(),
                _entered(tournament, lines, say),
            ]
        case Running():
            sections = [_tables(tournament, phase, lines, say)]
            sections.append(_standings(tournament, lines, say))
        case Won(order):
            champion = tournament.entrants[order[0]].person
            # At a slower pace nobody is watching, and only plain text shows in a notification.
            is_pinged = tournament.plan.pace is Pace.LIVE and champion.id not in unpinged
            pings = [champion.id] if is_pinged and champion != FORGOTTEN else []
            winner = f"<@{champion.id}>" if pings else lines.name(order[0])
            sections = [say("tournament-won", winner=winner), _standings(tournament, lines, say)]
            pictures = [_trophy(tournament, phase, lines, say)]
        case CalledOff(why):
            reason = say(f"tournament-off-{why}", fewest=model.FEWEST_ENTRANTS)
            sections = [f"{say('tournament-called-off')}\n{reason}"]
            sections += [_standings(tournament, lines, say)] if tournament.rounds else []
    if tournament.is_closed and tournament.plan.name:
        sections[0] = f"-# {title(tournament.plan.name, say)}\n{sections[0]}"
    if empty_nights(tournament) >= model.EMPTY_NIGHTS:
        sections.append(say("tournament-repeat-ended", count=model.EMPTY_NIGHTS))
    panel: list[Item] = [Text(sections[0])]
    for text in sections[1:]:
        panel += [Divider(), Text(text)]
    if buttons := list(_buttons(tournament, say)):
        panel.append(Row(*buttons))
    return Message([Panel(*panel, accent=GOLD)], pictures, pings)


def bare_board(tournament: Tournament, unpinged: Collection[int]) -> Message:
    """For when AutoMod blocks one of the bot's own words. The buttons' private answers get through."""
    return worded("🏆", *button_rows(list(_buttons(tournament, catalogue(tournament.plan.language)))))


def _invitation(tournament: Tournament, phase: SignUp, say: Catalogue) -> str:
    plan = tournament.plan
    text = [
        say(
            "tournament-sign-up",
            name=title(plan.name, say),
            when=timestamp(phase.ends_at),
            rounds=plan.rounds,
        )
    ]
    if phase.is_fixed:
        text.append(say("tournament-date", date=timestamp(phase.ends_at, "F")))
    if tournament.repeat:
        text.append(say(f"tournament-repeats-{tournament.repeat.every}"))
    return "\n".join((*text, f"-# {say(f'pace-{plan.pace}')} · {rules_line(plan.rules, say)}"))


def _entered(tournament: Tournament, lines: Lines, say: Catalogue) -> str:
    entered = tournament.still_in
    text = [
        say("tournament-entered", count=len(entered), fewest=model.FEWEST_ENTRANTS, most=model.MOST_ENTRANTS)
    ]
    names = list(map(lines.name, entered[:LINES]))
    if others := len(entered[LINES:]):
        names.append(say("leaderboard-others", count=others))
    return "\n".join((*text, say.listing(names)) if names else text)


def _tables(tournament: Tournament, phase: Running, lines: Lines, say: Catalogue) -> str:
    current = tournament.rounds[-1]
    text = [say("tournament-title", name=title(tournament.plan.name, say), stage=lines.stage())]
    text += (lines.table(number, match) for number, match in enumerate(current.matches, start=1))
    if current.is_final:
        text.append(say.listing(list(map(lines.name, current.matches[0].players))))
    if obstacle := tournament.opening.obstacle:
        text.append(say("tournament-no-threads", why=say(f"refused-{obstacle}")))
    return "\n".join((*text, say("tournament-ends", when=timestamp(phase.ends_at))))


def _standings(tournament: Tournament, lines: Lines, say: Catalogue) -> str:
    totals = standings(tournament)
    text = [
        say("tournament-standings"),
        *(lines.standing(*each) for each in enumerate(totals[:LINES], start=1)),
    ]
    if others := len(totals[LINES:]):
        text.append(say("tournament-more", count=others))
    if not isinstance(tournament.phase, CalledOff):
        text.append(say("tournament-order-final" if tournament.is_closed else "tournament-order"))
    return "\n".join(text)


def _buttons(tournament: Tournament, say: Catalogue) -> Iterator[Button]:
    own = tournament.id
    if isinstance(tournament.phase, SignUp):
        yield button(say("do-sign-up"), NO_TABLE, controls.EnterTournament(own), Style.SUCCESS)
    if isinstance(tournament.phase, Running):
        yield button(say("do-my-table"), NO_TABLE, controls.MyStanding(own), Style.PRIMARY)
    elif len(standings(tournament)) > LINES:
        yield button(say("do-everyone"), NO_TABLE, controls.MyStanding(own))
    if not tournament.is_closed:
        yield button(say("do-withdraw"), NO_TABLE, controls.AskToWithdraw(own))
        yield button(say("do-organise"), NO_TABLE, controls.Organise(own))


def podium(tournament: Tournament, won: Won) -> list[Person]:
    best = (tournament.entrants[number] for number in won.order[:3])
    return [entrant.person for entrant in best if not entrant.has_left]


def _trophy(tournament: Tournament, won: Won, lines: Lines, say: Catalogue) -> Picture:
    names = [person.name + lines.names.suffix(person) for person in podium(tournament, won)]
    players, games = len(won.order), sum(len(each.matches) for each in tournament.rounds)
    return Picture("trophy.jpg", partial(drawings.trophy, names, players, games, say.language), is_slow=True)
