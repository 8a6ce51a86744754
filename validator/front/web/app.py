"""The routes. All solving is done in worker processes, and each game is a campaign file."""

from __future__ import annotations

import asyncio
import json
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from validator.campaigns.record import OvertakenError
from validator.commands.as_data import commands, error_object, validated
from validator.core.errors import InputError, Problem, RuleError
from validator.core.version import __version__
from validator.front.web import bodies, campaign, questions
from validator.front.web.async_pool import AsyncPool
from validator.front.web.gate import Gate, RefusalError, read_request, reply
from validator.front.web.openapi import operation
from validator.front.web.setting import Setting
from validator.front.web.shelf import id_of
from validator.rulebook.asking import LONG_WORK
from validator.workers import WorkerError

STATIC = Path(__file__).parent / "static"
SECONDS = 120  # for one request; a whole campaign's log may be in it
_WORKERS = 3  # the page keeps two busy with what may come next, and the third answers what is asked meanwhile

Endpoint = Callable[[Request], Awaitable[Response]]

# What only the page needs. It is no part of the public API.
Routes = dict[str, tuple[type[bodies.Body], Callable[..., Any]]]
_PAGE: Routes = {
    "decode": (bodies.Upload, questions.decode_upload),
    "forms": (bodies.Game, questions.game_forms),
    "new": (bodies.NewGame, questions.new_game),
}
# These have workers of their own, so that a ruling never waits for a question about what may come next.
_PROMPT: Routes = {
    "view": (bodies.Body, campaign.view),
    "forms": (bodies.Body, campaign.game_forms),
    "fact": (bodies.Fact, campaign.fact),
    "lacked": (bodies.Fact, campaign.lacked),
    "history": (bodies.Fact, campaign.history),
    "statement": (bodies.Statement, campaign.statement),
}
_CHANGES: Routes = {
    "play": (bodies.Play, campaign.play),
    "edit": (bodies.Edit, campaign.edit),
    "undo": (bodies.Change, partial(campaign.go, "undo")),
    "redo": (bodies.Change, partial(campaign.go, "redo")),
    "receive": (bodies.Receive, campaign.receive),
    "settle": (bodies.Settle, campaign.settle),
    "details": (bodies.Details, campaign.details),
}
_QUESTIONS: Routes = {
    "command": (bodies.Command, campaign.command),
    "names": (bodies.Body, campaign.names),
    "options": (bodies.Moment, campaign.options),
    "why": (bodies.AtStep, campaign.why),
    "draft": (bodies.Body, campaign.draft),
    "briefings": (bodies.Briefings, campaign.briefings),
    "download": (bodies.Download, campaign.download),
}


class Service:
    def __init__(self, setting: Setting) -> None:
        self._setting, self._shelf = setting, setting.shelf
        self._questions = AsyncPool(_WORKERS, SECONDS)
        self._changes = AsyncPool(2, LONG_WORK)  # an amendment may replay a whole campaign
        self._slow, self._searches = AsyncPool(1, LONG_WORK), AsyncPool(1, LONG_WORK)
        self._slow_answers: dict[str, asyncio.Future[Any]] = {}

    def close(self) -> None:
        for pool in (self._questions, self._changes, self._slow, self._searches):
            pool.close()

    async def _ask(self, request: Request, name: object, function: Callable[..., Any], *arguments: object) -> Response:
        """Work for a client that has hung up is called off: the page drops its questions about an older position."""
        pool = self._searches if name == "ask" else self._questions
        work = asyncio.create_task(pool.call(function, *arguments))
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
            if commands()[name].slow:
                return await self._once([data], questions.command, data, self._setting)
            return await self._ask(request, name, questions.command, data, self._setting)

        return endpoint

    def page(self, model: type[bodies.Body], function: Callable[..., Any]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            body = validated(model, await read_request(request), request.url.path)
            return reply(await self._changes.call(function, body, self._setting))

        return endpoint

    async def of_campaign(self, request: Request, key: str, action: str) -> Response:
        if (route := (_PROMPT | _CHANGES | _QUESTIONS).get(action)) is None:
            raise HTTPException(404)
        model, function = route
        body, file = validated(model, await read_request(request), action), self._shelf.file(key)
        if action not in _QUESTIONS:
            work = partial(campaign.changed, function) if action in _CHANGES else function
            return reply(await self._changes.call(work, body, file))
        name = body.request.get("command") if isinstance(body, bodies.Command) else action
        if name == "audit":
            return await self._once([key, body.model_dump()], function, body, file)
        return await self._ask(request, name, function, body, file)

    async def _once(self, asked: object, function: Callable[..., Any], *arguments: object) -> Response:
        """Slow work runs once. A request that comes while it runs, or afterwards, shares its result."""
        key = json.dumps(asked, sort_keys=True)
        if key not in self._slow_answers:
            self._slow_answers[key] = asyncio.create_task(self._slow.call(function, *arguments))
        try:
            return reply(await asyncio.shield(self._slow_answers[key]))
        except Exception:
            self._slow_answers.pop(key, None)
            raise

    async def server(self) -> Response:
        games, served = await self._changes.call(questions.titles, self._setting), self._setting.served
        opening = self._shelf.served and id_of(self._shelf.served)
        return reply({"games": games, "campaign": opening, "state": served and served["name"]})

    def campaigns(self) -> Response:
        return reply({"campaigns": self._shelf.listing()})

    def revision(self, key: str) -> Response:
        return reply(campaign.revision(self._shelf.file(key)))

    def discard(self, key: str) -> Response:
        self._shelf.discard(self._shelf.file(key))
        return reply({})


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
        app.post(f"/api/page/{name}", include_in_schema=False)(service.page(model, function))
    app.get("/api/page/server", include_in_schema=False)(service.server)
    app.get("/api/page/campaigns", include_in_schema=False)(service.campaigns)
    app.get("/api/page/campaigns/{key}", include_in_schema=False)(service.revision)
    app.delete("/api/page/campaigns/{key}", include_in_schema=False)(service.discard)
    app.post("/api/page/campaigns/{key}/{action}", include_in_schema=False)(service.of_campaign)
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
    if isinstance(error, OvertakenError):
        return reply(error_object(error), 409)
    if isinstance(error, InputError):
        return reply(error_object(error), error.status if isinstance(error, RefusalError) else 422)
    return reply(error_object(error), 504 if isinstance(error, WorkerError) and error.late else 500)
