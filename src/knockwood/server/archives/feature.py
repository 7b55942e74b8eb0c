"""The routes that give a player their matches."""

from knockwood.server.archives.routes import router
from knockwood.server.runtime.registry import Feature

FEATURE: Feature = (router,)
