"""Running the app on this machine's loopback address."""

from __future__ import annotations

import os
import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from validator.core.errors import InputError
from validator.front.web.app import Service, create_app
from validator.front.web.setting import Setting

LOOPBACK = "127.0.0.1"


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, service: Service) -> None:
        super().__init__(config)
        self._service = service

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._service.close()  # first, or Ctrl-C would wait for a running audit
        await super().shutdown(sockets)


def listen(port: int) -> socket.socket:
    """A taken port is an error: on another, the games that an earlier release left in the browser would seem lost."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise InputError(f"cannot listen on port {port}: {cause}. Stop what uses it, or give --port.") from None


def run(setting: Setting, port: int, *, browser: bool) -> None:
    with listen(port) as listener:
        app = create_app(setting)
        config = uvicorn.Config(app, log_level="warning", ws="none", proxy_headers=False, timeout_graceful_shutdown=3)
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        kept = (
            f"This game is kept in {setting.shelf.served}"
            if setting.shelf.served
            else f"Games are kept in {setting.shelf.folder}"
        )
        print(f"The game table is at {address}\n{kept}\nPress Ctrl-C to stop.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            _Server(config, app.state.service).run([listener])
