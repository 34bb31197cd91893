"""Claims that a computer player fails to notice, as a person would."""

from collections.abc import Sequence
from random import Random

from engine.actions import ClaimRent, Move
from engine.game import Claim, Game, RentClaim


def misses(game: Game, claim: Claim, share: float) -> bool:
    """Drawn only from what is fixed while the claim is open: asking again must not give another chance."""
    place = claim.hotel if isinstance(claim, RentClaim) else type(claim).__name__
    return Random(f"{game.first} {claim.player} {claim.turn} {place}").random() < share


def without_overlooked_rent(game: Game, moves: Sequence[Move], share: float) -> list[Move]:
    overlooked = [
        ClaimRent(claim.player, claim.turn)
        for claim in game.claims
        if isinstance(claim, RentClaim) and misses(game, claim, share)
    ]
    return [move for move in moves if move not in overlooked]
