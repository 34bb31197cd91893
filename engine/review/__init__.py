"""Where a game was won and lost: the chances turn by turn, and each player's luck and play apart."""

from engine.review.reasons import Reason
from engine.review.summary import MISTAKE, CostlyChoice, Moment, Review, Swing, review

__all__ = ["MISTAKE", "CostlyChoice", "Moment", "Reason", "Review", "Swing", "review"]
