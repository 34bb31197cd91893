"""The coach's words: luck and play, and why one move is better than another."""

from collections.abc import Iterator

from bot.views.labels import move_label
from data.catalogue import Catalogue
from engine.actions import Build, EndTurn, Move
from engine.game import Colour, EntrancesClaim, Game, RentClaim, SalaryClaim
from engine.review import MISTAKE, Comparison, CostlyChoice, Outlook, Review, Sureness
from engine.review.futures import Sale
from engine.review.measures import ROLLS_AT_RISK, ROUNDS_AHEAD
from engine.review.reasons import SMALLEST_SUM, Figures


def points(share: float) -> int:
    return round(100 * share)


def luck_and_play(review: Review, colour: Colour, say: Catalogue) -> str:
    luck, lost = points(review.luck[colour]), points(-review.play[colour])
    fortune = "lucky" if luck > 0 else "unlucky" if luck < 0 else "even"
    return say("luck-and-play", luck=say(f"dice-{fortune}", points=abs(luck)), lost=lost)


def no_mistakes(review: Review, colour: Colour, say: Catalogue) -> str:
    """For a player with no costly choice to show."""
    if not review.choices[colour]:
        return say("review-no-choices")
    return say("mistake-only-small" if -review.play[colour] >= MISTAKE else "mistake-none")


def choice_sentence(choice: CostlyChoice, say: Catalogue, is_plain: bool = False) -> str:
    """What was done, what was better and why, and what it cost."""
    game, better, sureness = choice.game, choice.better, choice.comparison.sureness
    verdict = say(
        "mistake-same" if points(choice.chance) == points(choice.better_chance) else "mistake",
        made=_made(choice, say),
        better=say(f"mistake-nothing-{sureness}")
        if better is None or isinstance(better, EndTurn)
        else say(f"mistake-better-{sureness}", move=move_label(game, better, say)),
        chance=points(choice.chance),
        better_chance=points(choice.better_chance),
    )
    return "\n".join([verdict, *comparison_lines(game, choice.comparison, say, is_plain)])


def way_label(game: Game, move: Move | None, say: Catalogue) -> str:
    return move_label(game, move, say) if move else say("compare-nothing")


def comparison_lines(game: Game, comparison: Comparison, say: Catalogue, is_plain: bool = False) -> list[str]:
    """The reason, and then the figures in which the two moves differ. Plain lines have no Markdown."""
    better, other = (way_label(game, way.move, say) for way in (comparison.better, comparison.other))
    if comparison.reason:
        reason = say(f"reason-{comparison.reason}", **_named(comparison.figures, say))
    else:
        reason = say("reason-none-close" if comparison.sureness is Sureness.CLOSE else "reason-none")
    lines = [reason]
    if comparison.rounds:
        standing = "ahead" if comparison.lead > 0 else "behind" if comparison.lead < 0 else "level"
        lines.append(say(f"compare-{standing}", rounds=comparison.rounds, amount=abs(comparison.lead)))
    if rows := list(_rows(comparison, say)):
        gap, small_print = ([], "") if is_plain else ([""], "-# ")
        lines += [*gap, say("compare-title", better=better, other=other), *rows]
        lines += (small_print + say(key) for key in _assumptions(game, comparison))
    return lines


def _assumptions(game: Game, comparison: Comparison) -> Iterator[str]:
    """Without these, the figures would not agree with the board."""
    ways, me = (comparison.better, comparison.other), comparison.player
    if any(way.sale for way in ways):
        yield "compare-auction"
    if any(isinstance(way.move, Build) for way in ways):
        yield "compare-approved"
    if any(
        claim.player == me or (isinstance(claim, RentClaim) and claim.guest == me)
        for claim in game.claims
        if not isinstance(claim, EntrancesClaim)
    ):
        yield "compare-open-claims"


def _rows(comparison: Comparison, say: Catalogue) -> Iterator[str]:
    better, other = comparison.better, comparison.other
    span = "to-end" if comparison.rounds else "ahead"
    if better.sale and other.sale and better.sale != other.sale:
        first_sale, second_sale = (_sale(sale, comparison.player, say) for sale in (better.sale, other.sale))
        yield say("compare-sale", better=first_sale, other=second_sale)
    for key, first, second in (
        ("cash", better.cash, other.cash),
        (f"rent-{span}", better.rent, other.rent),
        (f"bills-{span}", better.bills, other.bills),
        ("lead", better.final_lead or 0, other.final_lead or 0),
    ):
        if abs(first - second) >= SMALLEST_SUM:
            yield say(f"compare-{key}", better=_sum(first, say), other=_sum(second, say), rounds=ROUNDS_AHEAD)
    if points(better.risk) != points(other.risk):
        builds = any(isinstance(way.move, Build) for way in (better, other))
        key = "compare-risk-with-die" if builds else "compare-risk"
        yield say(key, better=points(better.risk), other=points(other.risk), rolls=ROLLS_AT_RISK)
    if any(points(way.worst) != points(way.best) for way in (better, other)):
        yield say("compare-luck", better=_range(better, say), other=_range(other, say))


def _sale(sale: Sale, me: Colour, say: Catalogue) -> str:
    buyer = "you" if sale.buyer == me else "rival" if sale.buyer else "bank"
    return say(f"compare-buyer-{buyer}", amount=sale.price)


def _sum(amount: int, say: Catalogue) -> str:
    return say("compare-below-zero" if amount < 0 else "money", amount=abs(amount))


def _range(way: Outlook, say: Catalogue) -> str:
    worst, best = points(way.worst), points(way.best)
    return (
        say("compare-certain", chance=best) if worst == best else say("compare-range", worst=worst, best=best)
    )


def _named(figures: Figures, say: Catalogue) -> Figures:
    return figures | {"hotel": say.hotel(str(figures["hotel"]))} if "hotel" in figures else figures


def _made(choice: CostlyChoice, say: Catalogue) -> str:
    match choice.made:
        case SalaryClaim():
            return say("mistake-lapsed-salary")
        case RentClaim(hotel=hotel):
            return say("mistake-lapsed-rent", hotel=say.hotel(hotel))
        case EntrancesClaim():
            return say("mistake-lapsed-entrances")
        case move:
            return say("mistake-made", move=move_label(choice.game, move, say))
