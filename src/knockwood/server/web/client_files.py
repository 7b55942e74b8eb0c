"""Serves the built browser client, from the compressed copies that its build wrote."""

import os
import re
from pathlib import Path
from typing import Final

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, Response
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import Receive, Scope, Send

_ENCODINGS: Final = {"br": ".br", "gzip": ".gz"}
# Python asks the system for types. Windows may call a script plain text, and browsers refuse it.
_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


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

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        file, asked = Path(full_path), Headers(scope=scope)
        media_type = _TYPES.get(file.suffix)
        # A file under assets/ has its content's hash in its name, so it never changes.
        hashed = file.parent == self._folder.resolve() / "assets"
        headers = {
            "Cache-Control": "max-age=31536000, immutable" if hashed else "no-cache",
            "Vary": "Accept-Encoding",
        }
        for encoding in _accepted(asked.get("accept-encoding", "")):
            copy = file.with_name(file.name + _ENCODINGS[encoding])
            if media_type and copy.is_file():
                file, stat_result = copy, copy.stat()
                headers["Content-Encoding"] = encoding
                break
        response = FileResponse(file, status_code, headers, media_type, stat_result=stat_result)
        if self.is_not_modified(response.headers, asked):
            return NotModifiedResponse(response.headers)
        return response


def _accepted(header: str) -> list[str]:
    """Our encodings that the header allows, the smallest first."""
    offers = re.sub(r"\s", "", header.lower()).split(",")
    allowed = {offer.partition(";")[0] for offer in offers if not re.search(r"q=0\.?0*$", offer)}
    return [encoding for encoding in _ENCODINGS if encoding in allowed]
