"""Pieces of SQL whose length depends on their values."""

from collections.abc import Sized

from bot.store.shards import ID_SHIFT, Shards


def placeholders(values: Sized) -> str:
    return ", ".join("?" * len(values))


def in_shards(shards: Shards) -> str:
    return (
        f"(guild_id >> {ID_SHIFT}) % {shards.total:d} IN ({', '.join(f'{shard:d}' for shard in shards.ids)})"
    )
