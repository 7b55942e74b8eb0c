"""One socket for each signed-in tab."""

from knockwood.server.runtime.registry import Feature
from knockwood.server.site import Job
from knockwood.server.tabs.ended_sessions import CHECK_SECONDS, close_signed_out_sockets
from knockwood.server.tabs.routes import sockets
from knockwood.server.web.mounts import Sockets

FEATURE: Feature = (Sockets(sockets), Job(CHECK_SECONDS, close_signed_out_sockets))
