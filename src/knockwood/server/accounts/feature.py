"""The routes for sessions and accounts."""

from knockwood.server.accounts.routes import account, session
from knockwood.server.runtime.registry import Feature

FEATURE: Feature = (session.router, account.router)
