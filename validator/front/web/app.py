"""The routes. All solving is done in worker processes, and the server keeps no game."""

from __future__ import annotations

import asyncio
import json
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from validator.commands.as_data import commands, error_object, validated
from validator.core.errors import InputError, Problem, RuleError
from validator.core.version import __version__
from validator.front.web import bodies, questions
from validator.front.web.async_pool import AsyncPool
from validator.front.web.gate import Gate, RefusalError, read_request, reply
from validator.front.web.openapi import operation
from validator.front.web.setting import Setting
from validator.rulebook.asking import LONG_WORK
from validator.workers import WorkerError

STATIC = Path(__file__).parent / "static"
SECONDS = 120  # for one request; a whole campaign's log may be in it
_WORKERS = 3  # the page keeps two busy with what may come next, and the third judges a step

Endpoint = Callable[[Request], Awaitable[Response]]

# What only the page needs. It is no part of the public API.
_PAGE: dict[str, tuple[type[bodies.Body], Callable[..., Any]]] = {
    "decode": (bodies.Upload, questions.decode_upload),
    "parse": (bodies.Text, questions.parse),
    "read": (bodies.Text, questions.read_state),
    "write": (bodies.Position, questions.write_state),
    "names": (bodies.Position, questions.names),
    "fact": (bodies.FactQuery, questions.fact),
    "report": (bodies.Report, questions.report),
}


class Service:
    def __init__(self, setting: Setting) -> None:
        self._setting, self._house = setting, setting.house_rules
        self._play = AsyncPool(_WORKERS, SECONDS)
        self._slow = AsyncPool(1, LONG_WORK)
        self._slow_answers: dict[str, asyncio.Future[Any]] = {}

    def close(self) -> None:
        self._play.close()
        self._slow.close()

    async def _ask(self, request: Request, function: Callable[..., Any], body: object) -> Response:
        """Work for a client that has hung up is called off: the page drops its questions about an older position."""
        work = asyncio.create_task(self._play.call(function, body, self._house))
        hang_up = asyncio.ensure_future(request.receive())  # the body has been read, so nothing else can come
        try:
            await asyncio.wait((work, hang_up), return_when=asyncio.FIRST_COMPLETED)
            return reply(work.result()) if work.done() else Response(status_code=408)
        finally:
            work.cancel()
            hang_up.cancel()

    def command(self, name: str) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            data = await read_request(request)
            if data.setdefault("command", name) != name:
                raise InputError(Problem(f"this address is for {name}", place="command"))
            return await (self._once(data) if commands()[name].slow else self._ask(request, questions.command, data))

        return endpoint

    def question(self, model: type[bodies.Body], function: Callable[..., Any]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            body = validated(model, await read_request(request), request.url.path)
            return await self._ask(request, function, body)

        return endpoint

    async def _once(self, data: dict[str, Any]) -> Response:
        """Slow work runs once. A request that comes while it runs, or afterwards, shares its result."""
        key = json.dumps(data, sort_keys=True)
        if key not in self._slow_answers:
            self._slow_answers[key] = asyncio.create_task(self._slow.call(questions.command, data, self._house))
        try:
            return reply(await asyncio.shield(self._slow_answers[key]))
        except Exception:
            self._slow_answers.pop(key, None)
            raise

    async def server(self) -> Response:
        return reply({"games": await self._play.call(questions.titles, self._house), "served": self._setting.served})

    async def forms(self, game: str) -> Response:
        return reply(await self._play.call(questions.game_forms, game, self._house))


def create_app(setting: Setting) -> FastAPI:
    service = Service(setting)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            yield
        finally:
            service.close()

    # FastAPI's own documentation pages load scripts from the network.
    app = FastAPI(title="eu-rule-validator", version=__version__, docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.service = service
    app.add_middleware(Gate)
    for kind in (InputError, RuleError, WorkerError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _failure)

    for name, request in commands().items():
        app.post(f"/api/{name}", **operation(request))(service.command(name))

    for name, (model, function) in _PAGE.items():
        app.post(f"/api/page/{name}", include_in_schema=False)(service.question(model, function))
    app.get("/api/page/server", include_in_schema=False)(service.server)
    app.get("/api/page/forms/{game}", include_in_schema=False)(service.forms)
    app.get("/", include_in_schema=False)(_page)
    # Some systems call scripts plain text, and browsers then refuse them.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=STATIC))
    return app


async def _page() -> Response:
    return FileResponse(STATIC / "index.html")


async def _failure(request: Request, error: Exception) -> Response:
    if isinstance(error, ClientDisconnect):
        return Response(status_code=400)
    if isinstance(error, HTTPException):
        response = await _failure(request, RefusalError(error.status_code, f"{error.detail}: see /openapi.json"))
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, InputError):
        return reply(error_object(error), error.status if isinstance(error, RefusalError) else 422)
    return reply(error_object(error), 504 if isinstance(error, WorkerError) and error.late else 500)
