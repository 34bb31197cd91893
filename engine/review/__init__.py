"""Where a game was won and lost: the chances turn by turn, and each player's luck and play apart."""

from engine.review.reasons import Reason
from engine.review.summary import MISTAKE, CostlyChoice, Review, review

__all__ = ["MISTAKE", "CostlyChoice", "Reason", "Review", "review"]
