"""The one place that chooses an HTTP status for a refusal."""

from typing import Final

from fastapi.responses import JSONResponse

from knockwood.game.errors import KnockwoodError, problem_of
from knockwood.server.runtime import refusals

_INVALID: Final = 422
_BY_REASON: Final[dict[type[KnockwoodError], int]] = {
    refusals.SignedOutError: 401,
    refusals.ForbiddenError: 403,
    refusals.NotFoundError: 404,
    refusals.ConflictError: 409,
    refusals.GoneError: 410,
    refusals.TooLargeError: 413,
    refusals.TooManyError: 429,
    refusals.UnavailableError: 503,
}
# These mean nothing outside HTTP.
_BY_CODE: Final = {"http.414": 414, "http.431": 431, "request.abandoned": 499, "server.fault": 500}


def status_of(refusal: KnockwoodError) -> int:
    return _BY_CODE.get(refusal.code) or _BY_REASON.get(type(refusal), _INVALID)


def response_to(refusal: KnockwoodError) -> JSONResponse:
    wait = refusal.retry_after if isinstance(refusal, refusals.RefusalError) else 0
    headers = {"Retry-After": str(wait)} if wait else None
    return JSONResponse(problem_of(refusal), status_of(refusal), headers)
