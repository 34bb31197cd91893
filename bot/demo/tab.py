"""One open browser tab: what its viewer does in the simulated Discord, and what they then see."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import discord
import simcord

from bot.demo import forms, navigation
from bot.demo.messages import message_html
from bot.demo.modals import modal_html, modal_values
from bot.demo.server import Server, Visit

MESSAGES_AT_A_TIME = 50


class Tab:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._visit = Visit(server.players[0], server.channel)
        self._most_messages = MESSAGES_AT_A_TIME
        self._dismissed: set[int] = set()
        self._modal: simcord.InteractionResult | None = None

    async def view(self) -> dict[str, object]:
        """The attachments that it shows are added to the server's files."""
        server, visit, files = self._server, self._visit, self._server.files
        history = [message for message in server.read(visit) if message.id not in self._dismissed]
        shown = history[-self._most_messages :]
        for message in shown:
            files |= {file.id: await file.read() for file in message.attachments if file.id not in files}
        return {
            "visit": f"{visit.viewer.id} {visit.place.id}",
            "parts": {
                "title": navigation.title(visit.place, server),
                "places": navigation.places(visit, server),
                "viewers": navigation.viewers(visit, server),
                "awaited": navigation.awaited(visit, shown, server),
            },
            "hasEarlier": len(shown) < len(history),
            "messages": [(str(message.id), message_html(message, server)) for message in shown],
        }

    async def do(self, request: Mapping[str, Any]) -> dict[str, str]:
        """Carry out a submitted form. The answer is whatever the page must show besides the channel."""
        server, actor = self._server, self._visit.actor
        lists = request.get("lists", {})
        fields = {k.removeprefix(forms.FIELD): v for k, v in lists.items() if k.startswith(forms.FIELD)}
        match request:
            case {"viewer": viewer_id}:
                self._go(server.player(viewer_id), self._visit.place.id)
            case {"place": place_id, "linked": message_id}:
                self._go(self._visit.viewer, int(place_id))
                self._most_messages += sum(each.id >= int(message_id) for each in self._visit.history())
            case {"place": place_id}:
                self._go(self._visit.viewer, int(place_id))
            case {"earlier": _}:
                self._most_messages += MESSAGES_AT_A_TIME
            case {"dismiss": message_id}:
                self._dismissed.add(int(message_id))
            case {"chat": text}:
                await self._chat(text)
            case {"suggest": option, "command": name, "typed": typed}:
                return {"suggestions": forms.suggestions(await self._suggest(name, option, typed))}
            case {"command": name}:
                return self._answer(await self._command(name, fields))
            case {"click": custom_id, "message": message_id}:
                return self._answer(await actor.click(self._message(message_id), custom_id=custom_id))
            case {"select": custom_id, "message": message_id}:
                message, chosen = self._message(message_id), server.picked(lists.get("values", []))
                return self._answer(await actor.select(message, chosen, custom_id=custom_id))
            case {"submit": _} if self._modal and self._modal.modal:
                values = modal_values(self._modal.modal, fields, server)
                return self._answer(await actor.submit_modal(self._modal, values))
        return {}

    def _go(self, viewer: simcord.MemberActor, place_id: int) -> None:
        # Someone else's direct messages lead to the viewer's own.
        self._visit = Visit(viewer, self._server.places(viewer).get(place_id, viewer.user.dm_channel))
        self._most_messages = MESSAGES_AT_A_TIME

    def _message(self, message_id: str) -> discord.Message:
        return {str(message.id): message for message in self._visit.history()}[message_id]

    def _answer(self, result: simcord.InteractionResult) -> dict[str, str]:
        if result.modal:
            self._modal = result
            return {"sheet": modal_html(result.modal, self._server)}
        return {} if result.acknowledged else {"notice": self._server.say("demo-no-answer")}

    async def _chat(self, text: str) -> None:
        viewer, place = self._visit
        await (viewer.send(place, text) if place.guild else viewer.send_dm(text))

    async def _suggest(self, name: str, option: str, typed: str) -> list[dict[str, Any]]:
        viewer, place = self._visit
        if place.guild:
            return await viewer.autocomplete(place, name, option, typed)
        return await viewer.user.autocomplete(name, option, typed)

    async def _command(self, name: str, fields: Mapping[str, Sequence[str]]) -> simcord.InteractionResult:
        viewer, place = self._visit
        readers: dict[discord.AppCommandOptionType, Callable[[str], object]] = {
            discord.AppCommandOptionType.user: self._server.player,
            discord.AppCommandOptionType.integer: int,
        }
        options = {
            argument.name: readers.get(argument.type, str)(value)
            for argument in forms.arguments_of(self._server.commands[name])
            for value in fields.get(argument.name, [])
            if value
        }
        return await (
            viewer.slash(place, name, **options) if place.guild else viewer.user.slash(name, **options)
        )
