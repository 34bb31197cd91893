"""Each board is stored once, and a stored game names its own by a digest of what is printed on it.

So a game keeps the board that it began with, even if the data files are corrected.
"""

from hashlib import blake2s
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.store.database import Database, Session, as_json
from bot.table.model import Cancelled, Lobby, Playing, Table
from engine.board import Board, read_board
from engine.game import Game

MOST_REMEMBERED = 16


def digest_of(board: Board) -> str:
    return blake2s(msgspec.json.encode(board), digest_size=12).hexdigest()


def encoded(table: Table) -> str:
    """The table's JSON, with a digest in place of the board."""
    if not isinstance(phase := table.phase, Lobby | Cancelled):
        if isinstance(phase, Playing) and (undoable := phase.undoable):
            phase = replace(phase, undoable=replace(undoable, game=_naming_its_board(undoable.game)))
        table = replace(table, phase=replace(phase, game=_naming_its_board(phase.game)))
    return as_json(table)


async def insert(session: Session, board: Board) -> None:
    row = (digest_of(board), as_json(board))
    await session.run_many("INSERT INTO boards (digest, board) VALUES (?, ?) ON CONFLICT DO NOTHING", [row])


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Only those that are known to be committed. A board is never deleted.
        self._stored: dict[str, Board] = {}

    async def keep(self, session: Session, table: Table) -> None:
        """In the transaction that stores the table."""
        if (game := table.game) and digest_of(game.board) not in self._stored:
            await insert(session, game.board)

    async def decoded(self, state: str) -> Table:
        """Raises `ValueError`, `LookupError` or `TypeError` for a damaged one."""
        table = msgspec.json.decode(state)
        for game in _games_in(table["phase"]):
            game["board"] = self._stored.get(game["board"]) or await self._load(game["board"])
        return msgspec.convert(table, Table, str_keys=True)

    async def _load(self, digest: str) -> Board:
        [(text,)] = await self._database.rows("SELECT board FROM boards WHERE digest = ?", str(digest))
        if len(self._stored) >= MOST_REMEMBERED:
            self._stored.clear()
        board = self._stored[digest] = read_board(text)
        return board


def _naming_its_board(game: Game) -> Game:
    return replace(game, board=digest_of(game.board))


def _games_in(phase: Any) -> list[Any]:
    holders = (phase, phase["undoable"]) if "undoable" in phase else (phase,)
    return [holder["game"] for holder in holders if holder and "game" in holder]
