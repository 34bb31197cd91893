"""Several turns in a few words: a line for each player, with what matters most to whoever reads it."""

from bot.table.seats import Who
from bot.views.names import Names
from bot.views.phrases import Did, Doings, Phrase
from data.catalogue import Catalogue
from engine.dice import Face
from engine.game import Colour

EXITS = (Did.RESIGN, Did.GO_BANKRUPT)
RANKS = {did: rank for rank, did in enumerate(Did)}
# A rise of a rent is weighed against a bill by what it adds to an average stay.
AVERAGE_NIGHTS = 3.5
# In dollars. It is added to what was done with the reader's own land, since they must play on from it.
OWN_PROPERTY = 2_000


class Digest:
    def __init__(self, doings: Doings, names: Names, say: Catalogue, reader: Colour | None = None) -> None:
        """With no reader, it is for the whole table."""
        self._doings, self._names, self._say, self._reader = doings, names, say, reader
        busy = {phrase.who.colour for phrase in doings.standing if phrase.did is not Did.DRIVE}
        # Where a car stopped is told only if nothing came of it. Of two that weigh alike, the later leads.
        worth_telling = (
            p for p in doings.standing[::-1] if p.did is not Did.DRIVE or p.who.colour not in busy
        )
        self._ranked = sorted(worth_telling, key=self._weight, reverse=True)
        self.size = len(self._ranked)
        # These lead the ranking, and any that is not told is counted.
        self.vital = sum(map(self._is_vital, self._ranked))

    def lines(self, most: int) -> list[str]:
        """The `most` things that matter most, in the order that they happened."""
        chosen = self._ranked[:most]
        told: dict[Who, list[str]] = {who: [] for who in self._doings.players}
        for phrase in self._doings.standing:
            if any(phrase is each for each in chosen):
                told[phrase.who].append(self._worded(phrase))
        return [
            self._say("digest", player=self._names.of(who), deeds=self._joined(phrases))
            for who, phrases in told.items()
            if phrases
        ]

    def left_out(self, most: int) -> int:
        return sum(map(self._is_vital, (*self._ranked[most:], *self._doings.overtaken)))

    def _is_vital(self, phrase: Phrase) -> bool:
        if phrase.did in EXITS or phrase.rate > phrase.before:
            return True
        if not self._reader:
            return phrase.did in (Did.PAY_RENT, Did.WIN_AUCTION, Did.LOSE_TO_BANK)
        return phrase.involves(self._reader) and phrase.did not in (Did.DRIVE, Did.GET_DENIED)

    def _weight(self, phrase: Phrase) -> tuple[bool, bool, float, int, int]:
        is_vital = self._is_vital(phrase)
        return phrase.did in EXITS, is_vital, is_vital * self._stake(phrase), RANKS[phrase.did], phrase.amount

    def _stake(self, phrase: Phrase) -> float:
        if phrase.did is Did.DRAW_SALARY:
            return 0
        is_own_property = (
            bool(phrase.hotel) and phrase.did is not Did.PAY_RENT and phrase.involves(self._reader)
        )
        return phrase.amount + AVERAGE_NIGHTS * (phrase.rate - phrase.before) + OWN_PROPERTY * is_own_property

    def _worded(self, phrase: Phrase) -> str:
        return self._say(
            _key(phrase),
            hotel=phrase.hotel and self._say.hotel(phrase.hotel),
            other=self._names.without_colour(phrase.other) if phrase.other else "",
            amount=phrase.amount,
            count=phrase.times,
            space=phrase.space,
            face=phrase.face,
            before=phrase.before,
            rate=phrase.rate,
        )

    def _joined(self, phrases: list[str]) -> str:
        *others, last = phrases
        return (
            self._say("digest-and", others=self._say("digest-comma").join(others), last=last)
            if others
            else last
        )


def _key(phrase: Phrase) -> str:
    """Building is told by what it did to the rent."""
    if phrase.rate <= phrase.before:
        return f"did-{phrase.did}"
    if (phrase.times, phrase.face) == (1, Face.FREE):
        return "did-get-building"
    return "did-raise" if phrase.before else "did-open"
