"""A person's way through private pages and questions, by the words on their buttons."""

from tests.rig.controls import labelled
from tests.rig.stand_in import StandIn
from tests.rig.waiting import until
from tests.rig.world import Interaction, Message, User


async def answered(made: Interaction) -> Interaction:
    await until(lambda: made.private, "a private answer")
    return made


def press(discord: StandIn, user: User, message: Message, label: str) -> Interaction:
    custom_id = labelled(message, label)
    assert custom_id, f"There is no {label} under: {message.text}"
    return discord.click(user, message, custom_id)


async def press_in_answer(discord: StandIn, made: Interaction, label: str) -> Interaction:
    """Press a button of the private answer, and wait for what that brings."""
    await answered(made)
    return await answered(press(discord, made.user, made.private_messages[-1], label))
