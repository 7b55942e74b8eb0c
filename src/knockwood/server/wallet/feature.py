"""The routes of the wallet."""

from knockwood.server.runtime.registry import Feature
from knockwood.server.wallet.routes import router

FEATURE: Feature = (router,)
