"""Every refusal reaches the client as `{code, message}`."""

import logging
from dataclasses import dataclass

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from knockwood.game.errors import KnockwoodError
from knockwood.server.runtime.bodies import describe
from knockwood.server.runtime.refusals import RefusalError, unavailable
from knockwood.server.store.database import STORE_ERRORS
from knockwood.server.web.statuses import response_to

log = logging.getLogger(__name__)


@dataclass
class Problem:
    """`code` is stable. `message` is for people."""

    code: str
    message: str


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(KnockwoodError)
    async def refused(_request: Request, error: KnockwoodError) -> JSONResponse:
        return response_to(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> JSONResponse:
        return response_to(RefusalError("request.invalid", describe(error.errors())))

    @app.exception_handler(HTTPException)
    async def not_routed(_request: Request, error: HTTPException) -> JSONResponse:
        problem = {"code": f"http.{error.status_code}", "message": f"{error.detail}."}
        return JSONResponse(problem, error.status_code, error.headers)

    async def store_failed(_request: Request, error: Exception) -> JSONResponse:
        log.error("A request failed in the database", exc_info=error)
        return response_to(unavailable())

    for kind in STORE_ERRORS:
        app.add_exception_handler(kind, store_failed)
