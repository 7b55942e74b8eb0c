"""Every refusal reaches the client as `{code, message, key, params}`."""

import logging
from dataclasses import dataclass

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from knockwood.game.errors import KnockwoodError, problem_of
from knockwood.server.runtime.bodies import refusal_of
from knockwood.server.runtime.refusals import RefusalError, unavailable
from knockwood.server.store.database import STORE_ERRORS
from knockwood.server.web.statuses import response_to

log = logging.getLogger(__name__)


@dataclass
class Problem:
    """`code` is stable, and `message` is English. `key` and `params` word it in any language."""

    code: str
    message: str
    key: str
    params: dict[str, str | int]


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(KnockwoodError)
    async def refused(_request: Request, error: KnockwoodError) -> JSONResponse:
        return response_to(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> JSONResponse:
        return response_to(refusal_of("request.invalid", error.errors()))

    @app.exception_handler(HTTPException)
    async def not_routed(_request: Request, error: HTTPException) -> JSONResponse:
        status = error.status_code
        refusal = error.__cause__
        if not isinstance(refusal, KnockwoodError):
            refusal = RefusalError(
                f"http.{status}", f"{error.detail}.", key="http.refused", params={"status": status}
            )
        return JSONResponse(problem_of(refusal), status, error.headers)

    async def store_failed(_request: Request, error: Exception) -> JSONResponse:
        log.error("A request failed in the database", exc_info=error)
        return response_to(unavailable())

    for kind in STORE_ERRORS:
        app.add_exception_handler(kind, store_failed)
