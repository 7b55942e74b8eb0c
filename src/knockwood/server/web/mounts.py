"""Where a feature's routes go. A bare router goes under /api/v1, with the limits of the API."""

from dataclasses import dataclass

from fastapi import APIRouter


@dataclass(frozen=True)
class Sockets:
    """Under /api/v1. A socket identifies its own player, once it can say why it is closing."""

    router: APIRouter


@dataclass(frozen=True)
class Pages:
    """At the site's root, for anyone."""

    router: APIRouter
