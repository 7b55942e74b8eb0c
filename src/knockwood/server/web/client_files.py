"""Serves the built browser client."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send


class ClientFiles(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True, check_dir=False)
        self._folder = folder

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await super().__call__(scope, receive, send)

    async def check_config(self) -> None:
        if not self._folder.is_dir():
            raise HTTPException(503, "The browser client has not been built. Start it with ./run")

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # A file under assets/ has its content's hash in its name, so it never changes.
        hashed = Path(path).parts[:1] == ("assets",)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if hashed else "no-cache"
        return response
