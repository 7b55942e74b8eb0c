"""Finds a request's route without trying every other one, which would cost more than most do."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from fastapi import APIRouter
from fastapi.routing import iter_route_contexts
from starlette.routing import BaseRoute, Mount, compile_path
from starlette.types import Receive, Scope, Send

Entry: TypeAlias = tuple[re.Pattern[str], BaseRoute]


def entries_of(routes: Iterable[BaseRoute]) -> list[Entry]:
    return [(_paths_of(route), route) for route in routes]


class RouteIndex:
    """Leaves the choice to FastAPI, but only among the routers with a path that might match."""

    def __init__(self, entries: list[Entry]) -> None:
        self._patterns, self._routes = zip(*entries, strict=True)
        self._router_of = cache(self._router)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        among = tuple([at for at, pattern in enumerate(self._patterns) if pattern.match(path)])
        await self._router_of(among).app(scope, receive, send)

    def _router(self, among: tuple[int, ...]) -> APIRouter:
        router = APIRouter()
        router.routes += [self._routes[at] for at in among]
        return router


def _paths_of(route: BaseRoute) -> re.Pattern[str]:
    if isinstance(route, Mount):
        return re.compile(re.escape(route.path))
    # A socket's route keeps its whole path one level down.
    paths = {
        (getattr(each, "starlette_route", None) or each).path
        for each in iter_route_contexts([route])
    }
    patterns = "|".join(compile_path(str(path))[0].pattern for path in sorted(paths, key=str))
    # A group's name may stand only once.
    return re.compile(re.sub(r"\?P<\w+>", "?:", patterns))
