"""The routes for records and for the coach."""

from knockwood.server.review.routes import coach, records
from knockwood.server.runtime.registry import Feature

FEATURE: Feature = (records.router, coach.router)
