"""Two moves side by side: what each leads to, and the reason for the gap between them."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import Move
from engine.chances.layout import SLOTS
from engine.chances.searches import run
from engine.dice import Face
from engine.game import Claim, Colour, Game
from engine.review import measures
from engine.review.choices import Choice, options_beside
from engine.review.futures import Futures, Sale, chance_in, expected, futures_of, on_face
from engine.review.reasons import Figures, Pair, Reason, dollars, explain

# `benchmarks.advice` measures how often advice is right from each of these gaps.
LIKELY, CLEAR = 0.03, 0.1


class Sureness(StrEnum):
    CLOSE = "close"
    LIKELY = "likely"
    CLEAR = "clear"


class Rated(NamedTuple):
    # None is to buy nothing, where that takes no move.
    move: Move | None
    chance: float


class Outlook(Struct, frozen=True):
    """Sums are at the deed's price, and after the sale that an auction is expected to end in."""

    move: Move | None
    chance: float
    # Below 0 for a debt.
    cash: int
    # What the player expects to earn and to pay in rent, as the hotels then stand.
    rent: int
    bills: int
    # The chance of a forced sale, by the planning die or within the next few rolls.
    risk: float
    # Net worth above the best rival's at the last round. None if that is not within sight.
    final_lead: int | None
    # The chance of winning on the planning die's worst face and on its best.
    worst: float
    best: float
    # How the auction is expected to end, if the move opens one or answers one.
    sale: Sale | None


class Comparison(Struct, frozen=True):
    player: Colour
    better: Outlook
    other: Outlook
    # This round and those to come. None if the end is not within sight.
    rounds: int | None
    # Net worth above the best rival's, before either move.
    lead: int
    # None if no one thing explains the gap.
    reason: Reason | None
    figures: Figures

    @property
    def gap(self) -> float:
        return self.better.chance - self.other.chance

    @property
    def sureness(self) -> Sureness:
        return (
            Sureness.CLEAR if self.gap >= CLEAR else Sureness.LIKELY if self.gap >= LIKELY else Sureness.CLOSE
        )


def rated_options(game: Game, move: Move) -> list[Rated]:
    """The move and those that it rules out, best first. Empty if it is no choice."""
    options = run(options_beside(game, move))
    rated = [Rated(option.move, option.chances[SLOTS[move.player]]) for option in options]
    return sorted(rated, key=lambda option: (-option.chance, option.move != move))


def weigh(game: Game, move: Move) -> Comparison | None:
    """The best move against this one, or against the second best if this is the best."""
    if not (rated := rated_options(game, move)):
        return None
    best, *others = rated
    other = next((option for option in others if option.move == move), others[0])
    return side_by_side(game, move.player, best, other)


def compare(game: Game, choice: Choice) -> Comparison:
    """The better move against the one that was made."""
    better = Rated(choice.better, choice.better_chance)
    if isinstance(made := choice.made, Claim):
        # A lapse is judged with no other claim open.
        game = replace(game, claims=(made,))
        return side_by_side(game, choice.player, better, Rated(None, choice.chance), made)
    return side_by_side(game, choice.player, better, Rated(made, choice.chance))


def side_by_side(
    game: Game, me: Colour, better: Rated, other: Rated, lapsed: Claim | None = None
) -> Comparison:
    way = lapsed or other.move
    pair = Pair(game, me, better.move, way, futures_of(game, better.move), futures_of(game, way))
    rounds = measures.rounds_left(game)

    def outlook(move: Move | None, chance: float, futures: Futures) -> Outlook:
        def usual(measure: Callable[[Game, Colour], float]) -> int:
            return dollars(expected(on_face(futures, Face.APPROVED), lambda game: measure(game, me)))

        faces = {future.face for future in futures}
        by_face = [chance_in(on_face(futures, face), me) for face in faces] if len(faces) > 1 else [chance]
        return Outlook(
            move,
            chance,
            cash=usual(measures.cash),
            rent=usual(measures.rent_earned),
            bills=usual(measures.rent_paid),
            risk=expected(futures, lambda game: measures.risk_of_sale(game, me)),
            final_lead=usual(measures.final_lead) if rounds else None,
            worst=min(by_face),
            best=max(by_face),
            sale=futures[0].sale,
        )

    return Comparison(
        me,
        outlook(*better, pair.if_better),
        outlook(*other, pair.if_other),
        rounds,
        measures.lead(game, me),
        *explain(pair),
    )
