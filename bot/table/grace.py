"""How long the next roll waits for people's claims."""

from datetime import timedelta
from typing import NamedTuple

from bot.table.model import Playing, Table
from bot.table.timers import ABANDONED, GRACE, GRACE_TO_NOTICE, MINUTE
from engine.game import Claim, Colour, EntrancesClaim, RentClaim, Step
from engine.rules.claims import usable_claims

# For those who have others waiting, at a table with no clock.
UNTIMED_DECISION = 10 * MINUTE


class Owed(NamedTuple):
    length: timedelta
    # Those who get a whole decision's time, and can cut it short by declining.
    deciding: tuple[Colour, ...] = ()


def owed(table: Table, play: Playing) -> Owed | None:
    game = play.game
    roller, last = game.turn.player, game.last_drive
    if game.bill or game.turn.step is not Step.ROLL or not last or last.player == roller:
        return None
    claims = [claim for claim in announced_claims(table, play) if claim.player != roller]
    is_alone = len(table.present) == 1
    if deciding := {c.player: None for c in claims if is_alone or isinstance(c, EntrancesClaim)}:
        untimed = ABANDONED if is_alone else UNTIMED_DECISION
        return Owed(table.terms.allowance.decision or untimed, tuple(deciding))
    if claims:
        return Owed(GRACE)
    # It waits whether or not a rent is due, or the wait itself would give the rent away.
    return (
        Owed(GRACE_TO_NOTICE)
        if game.rules.sharp_eyes and _someone_must_look(table, play, last.player)
        else None
    )


def must_be_seen(table: Table, play: Playing) -> bool:
    """Under sharp eyes, whether someone should see where a six took a car before it goes on."""
    game, last = play.game, play.game.last_drive
    if (
        not game.rules.sharp_eyes
        or not last
        or (game.turn.player, game.turn.step) != (last.player, Step.ROLL)
    ):
        return False
    return _someone_must_look(table, play, last.player)


def announced_claims(table: Table, play: Playing) -> list[Claim]:
    """The claims that people who are present can use now, are told of, and have not declined."""
    game = play.game
    return [
        claim
        for claim in usable_claims(game)
        if claim.player in table.present
        and play.attendance_of(claim.player).declined_after != game.turns_played
        and not (game.rules.sharp_eyes and isinstance(claim, RentClaim))
    ]


def _someone_must_look(table: Table, play: Playing, driver: Colour) -> bool:
    """A roller who presses Roll can look first for as long as they like."""
    game = play.game
    owners = {hotel.owner for hotel in game.hotels if hotel.entrances} - {driver}
    return any(c in owners and (c != game.turn.player or table.rolls_for(c)) for c in table.present)
