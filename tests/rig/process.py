"""One process of the bot, which can be stopped, killed and started again."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path

from tests.rig.server import TOKEN, Server
from tests.rig.waiting import PATIENCE_SECONDS, until

ROOT = Path(__file__).parents[2]
LOG_TAIL_CHARACTERS = 4_000
ENDED = "Z"


def children_of(pid: int) -> list[int]:
    """Linux only, as is `is_alive`."""
    others = (int(folder.name) for folder in Path("/proc").glob("[0-9]*"))
    return [other for other in others if _state_and_parent(other)[1] == pid]


def is_alive(pid: int) -> bool:
    return _state_and_parent(pid)[0] != ENDED


def _state_and_parent(pid: int) -> tuple[str, int]:
    try:
        state, parent, *_ = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ENDED, 0
    return state, int(parent)


class BotProcess:
    def __init__(self, server: Server, folder: Path, database: str, shard: int, shard_count: int) -> None:
        self._server, self._folder = server, folder
        self._shard, self._shard_count = shard, shard_count
        self.log_path = folder / f"shard-{shard}.log"
        self._process: asyncio.subprocess.Process | None = None
        self._settings = {"DISCORD_TOKEN": TOKEN, "HOTELS_DATABASE": database, "PYTHONPATH": str(ROOT)}
        if shard_count > 1:
            self._settings |= {"HOTELS_SHARD_COUNT": str(shard_count), "HOTELS_SHARD_IDS": str(shard)}

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def log(self) -> str:
        return self.log_path.read_text(errors="replace")

    async def start(self) -> None:
        """Return once it has identified, which is when clicks begin to reach it."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("HOTELS_")}
        with self.log_path.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.rig.launch", str(self._server.port)),
                # Away from the developer's `.env`.
                cwd=self._folder,
                env=inherited | self._settings,
                stdout=log,
                stderr=log,
            )
        await until(lambda: self._shard in self._server.gateway.sessions or not self.is_running, "a start")
        assert self.is_running, f"The bot did not start:\n{self.log[-LOG_TAIL_CHARACTERS:]}"

    async def kill(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self.exited()
        for made in self._server.interactions.values():
            made.disturbed |= made.channel.guild.shard(self._shard_count) == self._shard

    def terminate(self) -> None:
        assert self._process
        self._process.terminate()

    async def exited(self) -> int:
        assert self._process
        status = await asyncio.wait_for(self._process.wait(), PATIENCE_SECONDS)
        self._server.gateway.forget(self._shard)
        return status
