"""One person playing against computers, who always makes the same choices."""

import discord

from tests.club import parts

KEEN = ("claim_", "pick", "free_", "build", "buy_", "sell", "pass", "roll", "end_turn", "decline_claims")


def board_in(result):
    return (result.followups[-1] if result.followups else result.response).message


async def keen_click(person, message):
    """None if the message offers no move."""
    offered = [(b.custom_id, b.custom_id, None) for b in parts(message, discord.Button) if not b.disabled]
    offered += [
        (o.value, s.custom_id, [o.value]) for s in parts(message, discord.SelectMenu) for o in s.options
    ]
    for verb in KEEN:
        for words, custom_id, values in offered:
            if f":{verb}" in words and values:
                return await person.select(message, values, custom_id=custom_id)
            if f":{verb}" in words:
                return await person.click(message, custom_id=custom_id)
    return None


def as_it_is_now(club, person, message):
    return next(found for found in club.channel.history(viewer=person) if found.id == message.id)


async def play_privately(club, person, board, most=300):
    """Gives the answer to the last click."""
    last = None
    for _ in range(most):
        assert board.flags.ephemeral
        if not (result := await keen_click(person, as_it_is_now(club, person, board))):
            break
        last = result
        # No faster than the limits allow.
        await club.env.advance_time(2)
    return last
