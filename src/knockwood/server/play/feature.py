"""The socket, the list of unfinished matches, and the watch on spectators."""

from knockwood.server.play import routes
from knockwood.server.play.spectators import drop_blocked_spectators
from knockwood.server.runtime.registry import Feature
from knockwood.server.site import Job
from knockwood.server.web.mounts import Sockets

FEATURE: Feature = (routes.router, Sockets(routes.sockets), Job(1, drop_blocked_spectators))
