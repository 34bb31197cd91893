"""A review in words: a player's luck and play, and each costly choice."""

from bot.views.labels import move_label
from data.catalogue import Catalogue
from engine.actions import EndTurn
from engine.game import Colour, EntrancesClaim, RentClaim, SalaryClaim
from engine.review import MISTAKE, CostlyChoice, Review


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


def choice_sentence(choice: CostlyChoice, say: Catalogue) -> str:
    """What was done, what was better and why, and what it cost. It is plain text, with no Markdown."""
    game, better = choice.game, choice.better
    return say(
        "mistake",
        made=_made(choice, say),
        better=say("mistake-buy-nothing")
        if better is None or isinstance(better, EndTurn)
        else say("mistake-better", move=move_label(game, better, say)),
        why=say(f"mistake-why-{choice.reason}", **choice.figures),
        chance=points(choice.chance),
        better_chance=points(choice.better_chance),
    )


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
