"""An answered interaction's right to post in its channel, and to edit what it has posted."""

from datetime import timedelta

import discord

from bot.ui.sending.payloads import Arguments
from bot.ui.sending.requests import REQUEST_SECONDS, in_time

# Discord allows 15 minutes, and a request takes some time to arrive.
TOKEN_LASTS = timedelta(minutes=14)
# Discord's limit where the application is not in the server.
FOLLOW_UPS = 5


class Token:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.ends = discord.utils.utcnow() + TOKEN_LASTS
        self.follow_ups_left = FOLLOW_UPS
        self._webhook = interaction.followup
        self._follow_up_ids: list[int] = []
        # The message that it answered by editing or by posting, which only the interaction itself can reach.
        self._original: tuple[int, discord.Interaction] | None = None

    @property
    def message_ids(self) -> list[int]:
        """Those that it can edit and delete."""
        return [self._original[0], *self._follow_up_ids] if self._original else self._follow_up_ids

    def answered_with(self, message_id: int | None, interaction: discord.Interaction) -> None:
        if message_id:
            self._original = message_id, interaction

    def forget_the_original(self) -> None:
        """The interaction holds its message and its maker, which are most of a token's memory."""
        self._original = None

    async def post(self, arguments: Arguments, seconds: float = REQUEST_SECONDS) -> int:
        self.follow_ups_left -= 1
        message = await in_time(self._webhook.send(**arguments, wait=True), seconds)
        self._follow_up_ids.append(message.id)
        return int(message.id)

    async def edit(self, message_id: int, arguments: Arguments) -> None:
        if self._original and self._original[0] == message_id:
            await in_time(self._original[1].edit_original_response(**arguments))
        else:
            await in_time(self._webhook.edit_message(message_id, **arguments))

    async def delete(self, message_id: int) -> None:
        if self._original and self._original[0] == message_id:
            await in_time(self._original[1].delete_original_response())
        else:
            await in_time(self._webhook.delete_message(message_id))
