"""What every request must pass: the server is for this machine's own page and programs."""

from __future__ import annotations

import json
import re
from typing import Any

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from validator.commands.as_data import error_object
from validator.core.errors import InputError
from validator.files.documents import load_document
from validator.files.limits import MAX_FILE_BYTES
from validator.files.syntax import parse_json
from validator.files.text import decode
from validator.state.values import shown

MAX_REQUEST_BYTES = MAX_FILE_BYTES

# Any other name may be a web site's, pointed at this machine to get round the browser's same-origin rule.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class RefusalError(InputError):
    """Bad input with an HTTP status of its own."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def reply(data: object, status: int = 200) -> Response:
    return Response(json.dumps(data), status, media_type="application/json")


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        fault = _stranger(Headers(scope=scope)) if scope["type"] == "http" else None
        app = reply(error_object(InputError(fault)), 403) if fault else self._app
        await app(scope, receive, send_with_headers)


def _stranger(headers: Headers) -> str | None:
    host = headers.get("host", "")
    if not _OWN_HOST.fullmatch(host):
        return f"this server answers to 127.0.0.1 and localhost only, not to the Host {shown(host)}"
    origin = headers.get("origin")
    if origin is not None and origin.lower() != f"http://{host.lower()}":
        return f"this server answers its own page only, not the Origin {shown(origin)}"
    # A link from elsewhere may open the page, and nothing else may come from there.
    if (
        headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        and headers.get("sec-fetch-dest") != "document"
    ):
        return "this server answers its own page only, not another site's"
    return None


async def read_request(request: Request) -> dict[str, Any]:
    """The body, which must be one JSON object within the limits on input."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_REQUEST_BYTES:
            raise RefusalError(413, f"a request may hold {MAX_REQUEST_BYTES:,} bytes at most")
    try:
        data = parse_json(decode(bytes(body), "request"))
    except InputError as error:
        raise RefusalError(400, str(error)) from None
    if not isinstance(data, dict):
        raise RefusalError(400, f"expected a JSON object, found {shown(data)}")
    for key, value in data.items():
        if isinstance(value, dict | list):
            load_document(value, key)  # the limits, before it is pickled for a worker
    return data
