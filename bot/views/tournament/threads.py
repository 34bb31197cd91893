"""The thread of a tournament's table, and the plain text that pings people."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.display.model import Notice
from bot.league.tournament.model import FEWEST_ENTRANTS, CalledOff, SignUp, Tournament, Won
from bot.league.tournament.scoring import AVERAGE
from bot.league.tournament.tables import people_at
from bot.service.scenes import TournamentScene
from bot.table.timers import Pace
from bot.views.message import MOST_PLAIN_CHARACTERS, PlainText, timestamp
from bot.views.names import EMOJI
from bot.views.tournament.lines import Lines, title
from data.catalogue import Catalogue, catalogue


def thread_name(tournament: Tournament, table_id: int) -> str:
    say, current = catalogue(tournament.plan.language), tournament.rounds[-1]
    if current.is_final:
        return say("thread-name-final")
    number = current.matches.index(tournament.in_play[table_id]) + 1
    return say("thread-name-round", round=len(tournament.rounds), table=number)


def event_words(tournament: Tournament) -> tuple[str, str]:
    """The name and description of its entry among the server's events."""
    say = catalogue(tournament.plan.language)
    about = say("event-about", channel=f"<#{tournament.place.channel_id}>")
    return tournament.plan.name or say("event-unnamed"), about


def call(tournament: Tournament, table_id: int, unpinged: Collection[int]) -> PlainText:
    """Mentioning someone also adds them to the thread."""
    say = catalogue(tournament.plan.language)
    lines, people = Lines(tournament, say), people_at(tournament, tournament.in_play[table_id])
    pings = [person.id for person in people.values() if person.id not in unpinged]
    named = [
        f"{EMOJI[colour]}\u00a0{f'<@{person.id}>' if person.id in pings else lines.names(person)}"
        for colour, person in people.items()
    ]
    text = say(
        "tournament-call",
        stage=lines.stage(),
        who=say.listing(named),
        channel=f"<#{tournament.place.channel_id}>",
    )
    return PlainText(text, pings)


def told(scene: TournamentScene, notice: Notice) -> PlainText | None:
    """It is said once in each language that its readers have."""
    tournament = scene.subject
    pings = [each for each in notice.user_ids if each not in scene.unpinged]
    if (
        notice.kind == "over"
        and isinstance(won := tournament.phase, Won)
        and tournament.plan.pace is Pace.LIVE
    ):
        # The trophy has just pinged its champion.
        pings = [user_id for user_id in pings if user_id != tournament.entrants[won.order[0]].person.id]
    mentions: dict[str, list[str]] = {}
    for user_id in pings:
        mentions.setdefault(scene.languages.get(user_id, tournament.plan.language), []).append(
            f"<@{user_id}>"
        )
    parts = [
        f"{text}\n{' '.join(who)}"
        for language, who in mentions.items()
        if (text := _news(tournament, notice, catalogue(language)))
    ]
    if len(whole := "\n".join(parts)) > MOST_PLAIN_CHARACTERS and scene.languages:
        # Many people in many languages are all told in the tournament's own.
        return told(replace(scene, languages={}), notice)
    return PlainText(whole, pings) if parts else None


def _news(tournament: Tournament, notice: Notice, say: Catalogue) -> str | None:
    name = title(tournament.plan.name or say("event-unnamed"), say)
    match notice.kind, tournament.phase:
        case "over", Won(order):
            return say("tournament-told-won", winner=Lines(tournament, say).name(order[0]))
        case "over", CalledOff(why):
            return say("tournament-told-off", why=say(f"tournament-off-{why}", fewest=FEWEST_ENTRANTS))
        case "reminder", SignUp(start) if (count := len(tournament.still_in)) < FEWEST_ENTRANTS:
            figures = {"count": count, "fewest": FEWEST_ENTRANTS}
            return say("tournament-told-reminder-too-few", name=name, when=timestamp(start), **figures)
        case "reminder", SignUp(start):
            return say("tournament-told-reminder", name=name, when=timestamp(start))
        case "moved", SignUp(start):
            return say("tournament-told-moved", name=name, date=timestamp(start, "F"))
        case "reminder" | "moved", _:
            return None
        case "delayed", _:
            # A delay is no news once the table has opened.
            obstacle = tournament.opening.obstacle
            return say("tournament-told-delayed", why=say(f"refused-{obstacle}")) if obstacle else None
        case "no-show", _ if tournament.may_rejoin:
            return say("tournament-told-may-rejoin")
        case kind, _:
            return say(f"tournament-told-{kind}", average=AVERAGE)
