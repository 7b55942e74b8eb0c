"""The work that a server does beside its matches."""

from knockwood.server.site import Site
from knockwood.server.tasks import Tasks


def start_upkeep(site: Site, tasks: Tasks) -> None:
    """Start the periodic work."""
