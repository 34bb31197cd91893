"""Which servers this process serves."""

from typing import NamedTuple

# Discord's rule: a server's shard is the time part of its id, modulo the number of shards.
ID_SHIFT = 22


class Shards(NamedTuple):
    ids: tuple[int, ...] = (0,)
    total: int = 1

    def of(self, guild_id: int) -> int:
        return (guild_id >> ID_SHIFT) % self.total
