"""Events as the API shows them. Pairs are indexed as a pairing's `entrants`, or a match's seats."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from knockwood.server.players.player import Player
from knockwood.server.tournaments.plans import EventPlan

Stage: TypeAlias = Literal["scheduled", "draft", "playing", "finished", "cancelled"]
Status: TypeAlias = Literal["in", "paused", "absent", "withdrawn"]
How: TypeAlias = Literal["played", "cards", "bye", "absent", "forfeit", "organiser"]


@dataclass
class Entrant:
    """`absent` is paused for not turning up. `real_cards` says that they are in the room."""

    id: str
    player_id: str | None
    name: str
    avatar: str
    bot: str | None
    status: Status
    real_cards: bool
    no_device: bool
    late: bool
    seed: int | None


@dataclass
class PairingResult:
    """With no `winner`, both lost. `points` are hand points, without bonuses."""

    winner: int | None
    points: tuple[int, int] | None
    how: How


@dataclass
class ReportedResult:
    """What one player says, until the other or an organiser confirms it."""

    by: int
    winner: int
    points: tuple[int, int] | None


@dataclass
class Pairing:
    """`apart` says that one has no device, and the other is not in the room."""

    id: str
    round: int
    board: int
    entrants: tuple[Entrant, Entrant | None]
    real_cards: bool
    table: int | None
    apart: bool
    match_id: str | None
    absent_at: int | None
    report: ReportedResult | None
    result: PairingResult | None


@dataclass
class EventStanding:
    place: int
    entrant: Entrant
    points: float
    opponents_points: float | None
    difference: int
    wins: int
    losses: int


@dataclass
class HostClub:
    id: str
    name: str


@dataclass
class EventSummary:
    """`round` is 0 until the first draw. `rounds` is how many are expected in all."""

    id: str
    plan: EventPlan
    club: HostClub | None
    starts_at: int
    stage: Stage
    round: int
    rounds: int
    entrants: int


@dataclass
class OwnPart:
    organiser: bool
    may_join: bool
    entrant: Entrant | None
    standing: EventStanding | None
    pairing: Pairing | None


@dataclass
class EventDetail(EventSummary):
    """A `draft` with no pairings is waiting for enough players."""

    now: int
    organiser: Player | None
    next_round_at: int | None
    round_started_at: int | None
    round_ends_at: int | None
    unfinished: int
    shown_round: int
    pairing_count: int
    pairings: list[Pairing]
    standing_count: int
    standings: list[EventStanding]
    you: OwnPart


@dataclass
class OwnEvent:
    """`pairing` is yours in a round that is being played."""

    event: EventSummary
    entrant: Entrant | None
    pairing: Pairing | None
