"""Imported in the demo's process, it adds `/trial`: parts of Discord to show that `/hotels` may not use."""

from io import BytesIO

import discord
from discord import app_commands, ui
from PIL import Image

import bot.demo

trial = app_commands.Group(name="trial", description="Trials")


class Client(bot.demo.HotelsClient):
    async def setup_hook(self):
        self.tree.add_command(trial)
        await super().setup_hook()

    async def on_interaction(self, interaction):
        """The trials' own views answer."""


bot.demo.HotelsClient = Client


class Turn(ui.LayoutView):
    words = ui.TextDisplay("Your turn")
    picture = ui.MediaGallery(discord.MediaGalleryItem("attachment://square.png", description="A square"))
    row = ui.ActionRow()

    @row.button(label="Edit")
    async def edit(self, interaction, _):
        await interaction.response.defer()
        self.words.content = "Edited"
        await by_its_ids(interaction).edit(view=self)

    @row.button(label="Delete")
    async def delete(self, interaction, _):
        await interaction.response.defer()
        await by_its_ids(interaction).delete()


def by_its_ids(interaction):
    channel = interaction.client.get_partial_messageable(interaction.channel_id)
    return channel.get_partial_message(interaction.message.id)


@trial.command()
async def direct(interaction, to: discord.User):
    Image.new("RGB", (8, 8)).save(picture := BytesIO(), "png")
    picture.seek(0)
    channel = await interaction.client.create_dm(discord.Object(to.id))
    sent = await channel.send(view=Turn(timeout=None), file=discord.File(picture, "square.png"))
    await interaction.response.send_message(f"Sent to {sent.jump_url}")


class Form(ui.Modal, title="A form"):
    def __init__(self):
        super().__init__()
        self.pace, self.rules = ui.RadioGroup(), ui.CheckboxGroup(max_values=2)
        self.hints, self.friend = ui.Checkbox(), ui.UserSelect(required=False)
        for pace in ("Live", "By post"):
            self.pace.add_option(label=pace, description="How long a move may take")
        for rule in ("Draft", "Rich", "Short"):
            self.rules.add_option(label=rule, default=rule == "Draft")
        for name in ("pace", "rules", "hints", "friend"):
            self.add_item(ui.Label(text=name.title(), component=getattr(self, name)))

    async def on_submit(self, interaction):
        friends = [friend.name for friend in self.friend.values]
        said = f"{self.pace.value} {self.rules.values} {self.hints.value} {friends}"
        await interaction.response.send_message(said)


@trial.command()
async def form(interaction):
    await interaction.response.send_modal(Form())
