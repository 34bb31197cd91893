"""Where a game was won and lost: the chances turn by turn, and each player's luck and play apart."""

from engine.review.comparison import Comparison, Outlook, Rated, Sureness, rated_options, weigh
from engine.review.reasons import Reason
from engine.review.summary import MISTAKE, CostlyChoice, Review, review

__all__ = [
    "MISTAKE",
    "Comparison",
    "CostlyChoice",
    "Outlook",
    "Rated",
    "Reason",
    "Review",
    "Sureness",
    "rated_options",
    "review",
    "weigh",
]
