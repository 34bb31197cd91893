"""The stand-in's HTTP server: latency, faults and rate limits in front of the API."""

import asyncio
from collections import Counter

import msgspec
from aiohttp import web

from tests.rig.api import Api
from tests.rig.calls import Call, read_call
from tests.rig.faults import Fault, HangUp
from tests.rig.gateway import Gateway
from tests.rig.limits import Limits, RateLimited
from tests.rig.world import ApiError, Channel, Guild, Interaction

LOOPBACK = "127.0.0.1"
TOKEN = "rig-token"
# discord.py reads JSON only under exactly this type, and takes a 429 with no `Via` for a ban.
HEADERS = {"Content-Type": "application/json", "Via": "1.1 google"}
ALREADY_ACKNOWLEDGED = 40060


class Server:
    def __init__(self) -> None:
        self.guilds: list[Guild] = []
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[int, Interaction] = {}
        self.gateway = Gateway(self.guilds)
        self.api = Api(self.gateway, self.guilds, self.channels)
        self.latency_seconds = 0.0
        self.upload_bytes_a_second = float("inf")
        self.requests: Counter[str] = Counter()
        self.errors: Counter[str] = Counter()
        self.port = 0
        self._faults: list[Fault] = []
        self.limits = Limits()
        self._runner = web.ServerRunner(web.Server(self._handle, access_log=None), shutdown_timeout=1)

    async def start(self) -> None:
        await self._runner.setup()
        await web.TCPSite(self._runner, LOOPBACK, 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]

    async def close(self) -> None:
        for fault in self._faults:
            fault.release()
        await self._runner.cleanup()

    def inject(self, fault: Fault) -> Fault:
        self._faults = [*(old for old in self._faults if old.times), fault]
        return fault

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path.rstrip("/") == "/gateway":
            return await self.gateway.serve(request)
        call = None
        try:
            call = await read_call(request, self.channels, self.interactions)
            return await self._answer(request, call)
        except (HangUp, ConnectionError):
            if request.transport:
                request.transport.abort()
            return web.Response()
        except RateLimited as limited:
            self.errors["429"] += 1
            return _json(limited.body, 429, limited.headers)
        except ApiError as error:
            self.errors[f"{error.status} {error}"] += 1
            if call and call.channel and error.status < 500:
                # A slow machine alone can make an acknowledgement cross with the answer.
                if error.code != ALREADY_ACKNOWLEDGED:
                    call.channel.refusals += 1
                    call.channel.refused_routes.add(call.route.name)
                if call.interaction:
                    call.interaction.disturbed = True
            return _json({"code": error.code, "message": str(error)}, error.status, {})

    async def _answer(self, request: web.BaseRequest, call: Call) -> web.Response:
        self.requests[call.route.name] += 1
        if not call.interaction and request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise ApiError(401, 0, "Unauthorized")
        await asyncio.sleep(self.latency_seconds / 2 + call.uploaded_bytes / self.upload_bytes_a_second)
        if await self._suffer(call, after_effect=False) and not request.transport:
            # The sender gave up, or died, while its request was held on the way.
            raise HangUp
        headers = self.limits.admit(call)
        answer = self.api.perform(call, request.host)
        response = (
            web.Response(status=204, headers=headers) if answer is None else _json(answer, 200, headers)
        )
        await self._suffer(call, after_effect=True)
        await asyncio.sleep(self.latency_seconds / 2)
        return response

    async def _suffer(self, call: Call, after_effect: bool) -> bool:
        for fault in self._faults:
            if fault.after_effect == after_effect and fault.matches(call):
                if call.interaction:
                    call.interaction.disturbed = True
                await fault.strike()
                return True
        return False


def _json(body: object, status: int, headers: dict[str, str]) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), status=status, headers=HEADERS | headers)
