"""The routes of the profiles."""

from knockwood.server.profiles.routes import router
from knockwood.server.runtime.registry import Feature

FEATURE: Feature = (router,)
