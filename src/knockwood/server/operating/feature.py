"""What a host's monitoring asks, and the upkeep that every node does."""

from knockwood.server.operating.routes import router
from knockwood.server.operating.upkeep import clear_away, drop_banned, fold_finished
from knockwood.server.runtime.clock import HOUR, SECOND
from knockwood.server.runtime.registry import Feature
from knockwood.server.site import Job
from knockwood.server.web.mounts import Pages

FEATURE: Feature = (
    Pages(router),
    Job(HOUR / SECOND, clear_away),
    Job(30, fold_finished),
    Job(2, drop_banned),
)
