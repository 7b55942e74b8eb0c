"""Practice matches, started here or uploaded."""

from knockwood.server.practice.kind import PRACTICE
from knockwood.server.practice.routes import router
from knockwood.server.runtime.registry import Feature

FEATURE: Feature = (router, PRACTICE)
