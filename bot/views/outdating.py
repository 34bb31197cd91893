"""Which of a table's facts are no longer news, because of something that came after them."""

from collections.abc import Sequence

from bot.table import facts
from bot.table.facts import Change, Fact, Note, PlayerNote
from engine import events
from engine.game import Colour

Kinds = tuple[type, ...]

ATTENDANCE: Kinds = (facts.TimedOut, facts.WentAway, facts.CameBack)
OFFER: Kinds = (facts.SeatOffered, facts.OfferDeclined, facts.OfferWithdrawn)
SEAT_LEFT: Kinds = (facts.HandedOver, events.PlayerLeft)
VOTE_OFF: Kinds = (facts.PlayedOn, facts.VoteLapsed)
PACE_SETTLED: Kinds = (facts.PaceKept, facts.PaceChanged)

# The first kinds are outdated by the second, if both are about one seat.
AT_ONE_SEAT: tuple[tuple[Kinds, Kinds], ...] = (
    (ATTENDANCE, ATTENDANCE + SEAT_LEFT),
    (OFFER, OFFER + SEAT_LEFT),
)
# The same, whoever they are about.
AT_THE_TABLE: tuple[tuple[Kinds, Kinds], ...] = (
    ((facts.Undone, facts.Reminded), (events.Acted, facts.Undone, facts.Reminded)),
    ((facts.StopProposed, facts.StopAgreed, *VOTE_OFF), (facts.StopProposed, *VOTE_OFF)),
    ((facts.PaceProposed, facts.PaceKept), (facts.PaceProposed, *PACE_SETTLED)),
    ((facts.PaceChanged,), (facts.PaceChanged,)),
    ((facts.LanguageChanged,), (facts.LanguageChanged,)),
    ((facts.Resumed, facts.SetAside), (facts.Paused, facts.Resumed, facts.SetAside)),
    ((facts.ClosingSoon,), (events.Acted, PlayerNote)),
)


def still_true(changes: Sequence[Change]) -> list[Change]:
    """The same changes, less the notes that are outdated. Every event stays."""
    # Only the kind and the seat of a later fact matter, so one of each is enough.
    later: set[tuple[type[Fact], Colour | None]] = set()
    kept: list[Change] = []
    for version, happened in reversed(changes):
        standing = []
        for fact in reversed(happened):
            if not isinstance(fact, Note) or not any(_outdates(*each, fact) for each in later):
                standing.append(fact)
            later.add((type(fact), _seat(fact)))
        kept.append(Change(version, standing[::-1]))
    return kept[::-1]


def _outdates(kind: type[Fact], seat: Colour | None, note: Note) -> bool:
    rules = AT_THE_TABLE + AT_ONE_SEAT if seat == _seat(note) else AT_THE_TABLE
    return any(isinstance(note, old) and issubclass(kind, new) for old, new in rules)


def _seat(fact: Fact) -> Colour | None:
    if isinstance(fact, PlayerNote):
        return fact.player.colour
    return fact.player if isinstance(fact, events.PlayerLeft) else None
