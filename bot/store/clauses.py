"""Pieces of SQL that several parts of the store need."""

from collections.abc import Iterable, Sized

from bot.store.shards import ID_SHIFT, Shards

# Whatever is kept for a server needs this row, by which it is erased.
ADD_SERVER = "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO NOTHING"


def placeholders(values: Sized) -> str:
    return ", ".join("?" * len(values))


def assignments(columns: Iterable[str]) -> str:
    return " = ?, ".join(columns) + " = ?"


def in_shards(shards: Shards) -> str:
    return (
        f"(guild_id >> {ID_SHIFT}) % {shards.total:d} IN ({', '.join(f'{shard:d}' for shard in shards.ids)})"
    )
