"""All that follows from where, why and how fast a table is played. No other code asks which kind it is."""

from typing import Literal, NamedTuple

from bot.table.places import Daily, DirectMessage, GroupChat, Place, Private, ServerChannel
from bot.table.timers import ALLOWANCES, Allowance, Pace

PACES = (Pace.LIVE, Pace.RELAXED, Pace.POST)

Kind = Literal["channel", "tournament", "group-chat", "direct-message", "daily", "try"]


class Terms(NamedTuple):
    # It chooses the words that differ between kinds of game.
    kind: Kind
    # Those that it can be played at.
    paces: tuple[Pace, ...]
    allowance: Allowance
    has_hints: bool
    # The server whose history lists it, and whose league may rate it.
    league: int | None
    # The day whose dice it is played with.
    daily: Daily | None
    # Nobody but its opener can see it.
    is_for_one: bool
    # It has no channel, and is shown only in answer to a click. So its computers take no pause.
    is_private: bool
    # It stands alone: it may give up its channel to another game, and may have a rematch.
    is_casual: bool
    # Once it is over, some list leads back to it.
    is_kept: bool
    # Everyone is taken to be looking, so nobody is told of what has merely happened.
    is_watched: bool
    # Dice are rolled for people, and a time-out gives up the rest of the turn.
    is_by_post: bool

    @property
    def offers_direct_messages(self) -> bool:
        return not self.is_watched and not self.is_for_one


def terms_of(place: Place, pace: Pace, round_pace: Pace | None = None, has_hints: bool = False) -> Terms:
    """`round_pace` is that of its tournament, whose round is too short for any slower one."""
    kind = _kind(place, bool(round_pace))
    is_private = isinstance(place, Private)
    return Terms(
        kind=kind,
        paces=PACES[: PACES.index(round_pace) + 1] if round_pace else paces_at(place),
        allowance=ALLOWANCES[pace],
        has_hints=has_hints,
        league=place.guild_id if isinstance(place, ServerChannel) else None,
        daily=place.daily if isinstance(place, Private) else None,
        is_for_one=is_private or kind == "direct-message",
        is_private=is_private,
        is_casual=not is_private and not round_pace,
        is_kept=kind != "try",
        is_watched=pace is Pace.LIVE,
        is_by_post=pace is Pace.POST,
    )


def paces_at(place: Place) -> tuple[Pace, ...]:
    match place:
        case DirectMessage():
            return (Pace.UNTIMED, *PACES)
        case GroupChat():
            # A slower clock would run out after the last click's token has.
            return (Pace.LIVE, Pace.UNTIMED)
        case Private():
            return (Pace.UNTIMED,)
        case _:
            return PACES


def has_automatic_claims(pace: Pace, claims_by_hand: bool) -> bool:
    """By post nobody could win a race to claim. At the relaxed pace, people may say that they will watch."""
    return pace is Pace.POST or (pace is Pace.RELAXED and not claims_by_hand)


def _kind(place: Place, is_in_a_tournament: bool) -> Kind:
    match place:
        case ServerChannel():
            return "tournament" if is_in_a_tournament else "channel"
        case Private(daily=daily):
            return "daily" if daily else "try"
        case _:
            return "group-chat" if isinstance(place, GroupChat) else "direct-message"
