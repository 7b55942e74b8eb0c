"""Stake matches and their queue."""

from knockwood.server.runtime.registry import Feature
from knockwood.server.stakes.kind import STAKE
from knockwood.server.stakes.queue import STAKE_QUEUE
from knockwood.server.stakes.routes import router

FEATURE: Feature = (router, STAKE, STAKE_QUEUE)
