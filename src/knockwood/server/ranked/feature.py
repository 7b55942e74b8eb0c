"""Ranked matches and their queue."""

from knockwood.server.ranked.kind import RANKED
from knockwood.server.ranked.queue import RANKED_QUEUE
from knockwood.server.ranked.routes import router
from knockwood.server.runtime.registry import Feature

FEATURE: Feature = (router, RANKED, RANKED_QUEUE)
