"""The host's secrets. Each is made when first wanted, and never changes."""

from secrets import token_hex

from bot.store.database import Database


async def secret(database: Database, name: str) -> str:
    async with database.transaction() as session:
        sql = "INSERT INTO secrets (name, secret) VALUES (?, ?) ON CONFLICT DO NOTHING"
        await session.rows(sql, name, token_hex())
        [(found,)] = await session.rows("SELECT secret FROM secrets WHERE name = ?", name)
    return str(found)
