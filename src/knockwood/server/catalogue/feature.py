"""The catalogue's one route."""

from knockwood.server.catalogue.routes import router
from knockwood.server.runtime.registry import Feature

FEATURE: Feature = (router,)
