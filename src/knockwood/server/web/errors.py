"""Every refusal reaches the client as `{code, message}`."""

import logging
from dataclasses import dataclass

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from knockwood.game.errors import KnockwoodError
from knockwood.game.spelling import quoted
from knockwood.server.store.database import STORE_ERRORS

log = logging.getLogger(__name__)


@dataclass
class Problem:
    """`code` is stable. `message` is for people."""

    code: str
    message: str


class RefusalError(KnockwoodError):
    """A refusal with its HTTP status."""

    def __init__(self, status: int, code: str, message: str, retry_after: int = 0) -> None:
        super().__init__(code, message)
        self.status = status
        self.retry_after = retry_after

    def response(self) -> JSONResponse:
        headers = {"Retry-After": str(self.retry_after)} if self.retry_after else None
        return JSONResponse({"code": self.code, "message": self.message}, self.status, headers)


def unavailable() -> RefusalError:
    return RefusalError(
        503, "server.unavailable", "The server cannot reach its database. Try again shortly.", 2
    )


def describe(error: ValidationError | RequestValidationError) -> str:
    """The first fault in some input, with the field that it is in."""
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return "That is not valid JSON."
    if isinstance(cause := fault.get("ctx", {}).get("error"), KnockwoodError):
        return cause.message
    field = ".".join(quoted(str(part)) for part in fault["loc"] if part != "body")
    message = str(fault["msg"]).encode(errors="replace").decode()[:200]
    return f"{field}: {message}." if field else f"{message}."


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(KnockwoodError)
    async def refused(_request: Request, error: KnockwoodError) -> JSONResponse:
        if not isinstance(error, RefusalError):
            error = RefusalError(422, error.code, error.message)
        return error.response()

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> JSONResponse:
        return RefusalError(422, "request.invalid", describe(error)).response()

    @app.exception_handler(HTTPException)
    async def not_routed(_request: Request, error: HTTPException) -> JSONResponse:
        problem = {"code": f"http.{error.status_code}", "message": f"{error.detail}."}
        return JSONResponse(problem, error.status_code, error.headers)

    async def store_failed(_request: Request, error: Exception) -> JSONResponse:
        log.error("A request failed in the database", exc_info=error)
        return unavailable().response()

    for kind in STORE_ERRORS:
        app.add_exception_handler(kind, store_failed)
