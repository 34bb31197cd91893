"""Where tables and their events are kept."""

from bot.store.database import StoreError, StoreUnsure, Unreadable
from bot.store.store import Store

__all__ = ["Store", "StoreError", "StoreUnsure", "Unreadable"]
