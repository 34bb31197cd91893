"""Where tables and their events are kept."""

from bot.store.queries import Store
from bot.store.sqlite import StoreError

__all__ = ["Store", "StoreError"]
