"""A node's right to run some matches' clocks and bots."""

from dataclasses import dataclass, field

from knockwood.server.runtime.clock import now


@dataclass
class Lease:
    """It only saves work and excuses outages: a command's place is decided by its row's key."""

    matches: set[str] = field(default_factory=set)
    until: int = 0
    draining: bool = False
    """Set while the node stops: no match starts, and nobody is timed out."""

    @property
    def lapsed(self) -> bool:
        # By the wall clock, which keeps going while a laptop sleeps.
        return now() > self.until

    @property
    def in_force(self) -> bool:
        return not (self.lapsed or self.draining)
