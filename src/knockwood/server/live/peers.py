"""What a node tells the others about its matches."""

from typing import NamedTuple


class Attendance(NamedTuple):
    seats: int = 0
    """A bit for each seat that has a socket."""
    spectators: int = 0


class Peers:
    """These do nothing on SQLite, where there is no other node."""

    alone = True

    def moved(self, match_id: str) -> None:
        """A command has been committed."""

    def chatted(self, match_id: str) -> None:
        """A chat message has been committed."""

    def attended(self, match_id: str) -> None:
        """A socket has opened or closed."""

    def disconnected(self, player_id: str) -> None:
        """The player's sockets must open again, so that their session is checked."""

    def reseated(self, player_id: str) -> None:
        """The player's name or avatar has changed."""
