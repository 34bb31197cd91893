"""Who is pinged, and why: once for each thing that is wanted of them."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from hashlib import blake2s
from typing import NamedTuple

from bot.display.model import Display, Held
from bot.table import facts
from bot.table.deadlines import warning_time
from bot.table.facts import Fact
from bot.table.model import Lobby, Over, Playing, Shelved, Table
from bot.table.seats import FORGOTTEN, Occupant, Person
from bot.table.timers import Pace
from engine.events import Acted, PlayerLeft
from engine.game import Auction, Colour, Game, Stay

# However often something is undone and done again, it pings a person once in this time.
QUIET = timedelta(minutes=10)
MOST_REMEMBERED = 40


class Reason(StrEnum):
    """Each has the message `ping-<value>`."""

    TURN = "turn"
    STAY = "stay"
    DEBT = "debt"
    BID = "bid"
    REMINDER = "reminder"
    RESUMED = "resumed"
    INVITED = "invited"
    OFFER = "offer"
    DECLINED = "declined"
    STOP_VOTE = "stop-vote"
    PACE_VOTE = "pace-vote"
    AWAY = "away"
    SET_ASIDE = "set-aside"
    LOBBY_EXPIRED = "lobby-expired"
    CLOSING_SOON = "closing-soon"
    TIME_RUNNING_OUT = "time-running-out"
    LOBBY_READY = "lobby-ready"
    LOBBY_FULL = "lobby-full"
    REMOVED = "removed"
    BEGUN = "begun"
    LEFT_OUT = "left-out"
    PAUSED = "paused"
    VOTE_OVER = "vote-over"
    PACE_CHANGED = "pace-changed"
    SEAT_TAKEN = "seat-taken"
    OFFER_WITHDRAWN = "offer-withdrawn"
    ALONE_IN_THE_CAR = "alone-in-the-car"
    BANKRUPT = "bankrupt"
    OVER = "over"


DECISIONS = (Reason.TURN, Reason.STAY, Reason.DEBT, Reason.BID)


TOLD_TO_THE_OTHERS: dict[type[Fact], Reason] = {
    facts.LobbyReady: Reason.LOBBY_READY,
    facts.LobbyFull: Reason.LOBBY_FULL,
    facts.LobbyClosed: Reason.LOBBY_EXPIRED,
    facts.Began: Reason.BEGUN,
    facts.Paused: Reason.PAUSED,
    facts.PlayedOn: Reason.VOTE_OVER,
    facts.PaceKept: Reason.VOTE_OVER,
    facts.VoteLapsed: Reason.VOTE_OVER,
    facts.VoteExpired: Reason.VOTE_OVER,
    facts.PaceChanged: Reason.PACE_CHANGED,
}


class Ping(NamedTuple):
    user_id: int
    reason: Reason
    # Two pings with one key want the same thing of the same person.
    key: str


def due(table: Table, display: Display, news: Sequence[Fact], is_new_page: bool, now: datetime) -> list[Ping]:
    """At most one for each person. A private game is only ever shown to someone who has just clicked."""
    if table.terms.is_private:
        return []
    found: dict[int, Ping] = {}
    wanted = (*_about_news(table, news), *_to_act(table, display, news, is_new_page))
    for ping in (*wanted, *_to_those_waiting(table, news)):
        if ping.key not in display.pinged or display.pinged[ping.key] <= now - QUIET:
            found.setdefault(ping.user_id, ping)
    return list(found.values())


def still_wanted(table: Table, held: Sequence[Held]) -> list[Ping]:
    """What the night has not overtaken. The most pressing come last."""
    found: list[Ping] = []
    for ping in sorted(held, key=lambda ping: ping.reason in (*DECISIONS, Reason.REMINDER)):
        if _still_holds(table, ping.user_id, reason := Reason(ping.reason)):
            reason = _decision(table.game)[0] if table.game and reason in DECISIONS else reason
            found += _pings(table, reason, [Person(ping.user_id, "")], "held")
    return found


def _still_holds(table: Table, user_id: int, reason: Reason) -> bool:
    colour, phase = table.colour_of(user_id), table.phase
    match reason:
        case Reason.OVER | Reason.LOBBY_EXPIRED:
            return table.is_closed
        case Reason.REMOVED | Reason.LEFT_OUT:
            return not colour
        case Reason.TURN | Reason.STAY | Reason.DEBT | Reason.BID | Reason.REMINDER:
            return colour in table.awaited
        case Reason.STOP_VOTE:
            return colour in table.yet_to_agree
        case Reason.PACE_VOTE:
            return colour in table.yet_to_agree_on_pace
        case Reason.INVITED:
            return isinstance(phase, Lobby) and any(kept.person.id == user_id for kept in phase.invited)
        case Reason.OFFER:
            return isinstance(phase, Playing) and any(offer.friend.id == user_id for offer in phase.offers)
        case Reason.LOBBY_READY | Reason.LOBBY_FULL:
            return isinstance(phase, Lobby)
        case Reason.PAUSED:
            return isinstance(phase, Playing) and bool(phase.paused_by)
        case Reason.RESUMED:
            return table.is_running
        case Reason.AWAY:
            return colour in table.away
        case Reason.SET_ASIDE:
            return isinstance(phase, Shelved)
        case Reason.CLOSING_SOON | Reason.TIME_RUNNING_OUT:
            return not table.is_closed and not warning_time(table)
        case _:
            return not table.is_closed


def remembered(table: Table, display: Display, sent: Iterable[Ping], now: datetime) -> dict[str, datetime]:
    if table.is_closed:
        return {}
    # A bill interrupts the turn, so its player is wanted anew afterwards.
    is_interrupted = bool(table.game and table.game.bill)
    kept = {
        key: at
        for key, at in display.pinged.items()
        if at > now - QUIET and not (is_interrupted and key.startswith(Reason.TURN))
    }
    # Only the last turn can be undone, so older decisions are never wanted again.
    past = [key for key in kept if key.startswith(DECISIONS)][: -len(table.seats)]
    latest = [(key, at) for key, at in kept.items() if key not in past] + [(ping.key, now) for ping in sent]
    return dict(latest[-MOST_REMEMBERED:])


def calls_back(table: Table, fact: Fact) -> bool:
    """Whether it starts a clock on people who may not be looking."""
    return isinstance(fact, facts.Resumed) or (
        fact == facts.PaceChanged(Pace.LIVE) and len(table.present) > 1
    )


def _to_act(table: Table, display: Display, news: Sequence[Fact], is_new_page: bool) -> Iterator[Ping]:
    if isinstance(table.phase, Lobby) and not display.posted:
        yield from _pings(table, Reason.INVITED, (kept.person for kept in table.phase.invited))
    if not (game := table.game):
        return
    colours = table.awaited
    if display.posted and not is_new_page:
        know_already = {*display.posted.awaited, *_doers(news)}
        colours = [colour for colour in colours if colour not in know_already]
    reason, occasion = _decision(game)
    yield from _pings(table, reason, table.people_in(colours), occasion)


def _decision(game: Game) -> tuple[Reason, str]:
    match game.bill:
        case None:
            return Reason.TURN, "pick" if game.is_drafting else str(game.turn.number)
        case Stay(claim):
            return Reason.STAY, str(claim.turn)
        case Auction(highest=highest):
            return Reason.BID, f"{game.auctions_opened} {highest.amount if highest else 0}"
        case debt:
            return Reason.DEBT, f"{game.turn.number} {debt.amount} {game.auctions_opened}"


def _about_news(table: Table, news: Sequence[Fact]) -> Iterator[Ping]:
    # At a live table everyone is watching, and needs no telling of what has merely happened.
    is_slow = not table.terms.is_watched
    everyone = [person for seat in table.seats for person in seat.people]
    if isinstance(table.phase, Over):
        # Nobody may be watching a game that a limit has ended.
        if news and (is_slow or any(isinstance(fact, facts.Abandoned | facts.TimeCalled) for fact in news)):
            yield from _pings(table, Reason.OVER, everyone)
        return
    for fact in news:
        match fact:
            case facts.SeatOffered(friend=friend) if friend.occupant not in everyone:
                yield from _pings(table, Reason.OFFER, [friend.occupant])
            case facts.StopProposed():
                yield from _pings(table, Reason.STOP_VOTE, table.people_in(table.yet_to_agree))
            case facts.PaceProposed():
                yield from _pings(table, Reason.PACE_VOTE, table.people_in(table.yet_to_agree_on_pace))
            case _ if calls_back(table, fact):
                yield from _pings(table, Reason.RESUMED, table.people_in(table.present))
            case facts.Reminded():
                yield from _pings(table, Reason.REMINDER, table.people_in(table.awaited))
            case facts.ClosingSoon():
                yield from _pings(table, Reason.CLOSING_SOON, table.people_in(table.people))
            case facts.TimeRunningOut():
                yield from _pings(table, Reason.TIME_RUNNING_OUT, table.people_in(table.people))
            case facts.Invited(friend=friend):
                yield from _pings(table, Reason.INVITED, [friend.occupant])
            case facts.OfferDeclined(player) if is_slow:
                yield from _pings(table, Reason.DECLINED, [player.occupant])
            case facts.WentAway(player) if is_slow:
                yield from _pings(table, Reason.AWAY, player.people)
            case facts.SetAside() if is_slow:
                yield from _pings(table, Reason.SET_ASIDE, table.people_in(table.people))
            case facts.LobbyExpired() if is_slow:
                yield from _pings(table, Reason.LOBBY_EXPIRED, everyone)


def _to_those_waiting(table: Table, news: Sequence[Fact]) -> Iterator[Ping]:
    """Where nobody sits and watches, people are told when what they wait for happens, or no longer can."""
    if table.terms.is_watched or isinstance(table.phase, Over):
        return
    opener = [table.phase.opener] if isinstance(table.phase, Lobby) else []
    doers = [
        p for fact in news if isinstance(fact, facts.PlayerNote | facts.Began) for p in fact.player.people
    ]
    others = [person for person in (*table.people_in(table.present), *opener) if person not in doers]
    for fact in news:
        match fact:
            case facts.Removed(other=other) if other.occupant not in doers:
                yield from _pings(table, Reason.REMOVED, [other.occupant])
            case facts.LeftOut(player):
                yield from _pings(table, Reason.LEFT_OUT, [player.occupant])
            case facts.OfferWithdrawn(friend=friend):
                yield from _pings(table, Reason.OFFER_WITHDRAWN, [friend.occupant])
            case facts.HandedOver(player, former) if isinstance(player.occupant, Person):
                yield from _pings(table, Reason.SEAT_TAKEN, [former.occupant])
            case facts.GotOut(other=other):
                yield from _pings(table, Reason.ALONE_IN_THE_CAR, other.people)
            case PlayerLeft(player) if player not in _doers(news):
                yield from _pings(table, Reason.BANKRUPT, table.people_in([player]))
            case _ if (reason := TOLD_TO_THE_OTHERS.get(type(fact))) and (doers or len(others) > 1):
                yield from _pings(table, reason, others)


def _pings(table: Table, reason: Reason, whom: Iterable[Occupant], occasion: str = "") -> Iterator[Ping]:
    for person in whom:
        if isinstance(person, Person) and person != FORGOTTEN:
            # Two bytes tell a few friends apart, and identify nobody.
            who = table.colour_of(person.id) or blake2s(str(person.id).encode(), digest_size=2).hexdigest()
            yield Ping(person.id, reason, f"{reason} {who} {occasion}".strip())


def _doers(news: Sequence[Fact]) -> Iterator[Colour | None]:
    """Those who have just pressed something. A move that was made for someone is no sign of them."""
    is_made_for = False
    for fact in news:
        match fact:
            case facts.MadeFor():
                is_made_for = True
            case Acted(action):
                if not is_made_for:
                    yield getattr(action, "player", None)
                is_made_for = False
            case facts.PlayerNote(player):
                yield player.colour
