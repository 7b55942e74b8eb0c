"""What a seat is sent. The client holds no rules, so each update says everything it needs.

Cards are text, such as `7H` and `TS`. Pairs are indexed by seat. Times are in milliseconds.
"""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from knockwood.game.moves import Action
from knockwood.game.rules import Rules
from knockwood.table.card_messages import OwnCards, PublicHand
from knockwood.table.pace import Pace
from knockwood.table.score_messages import FinalTotal, HollywoodSheet, SheetRow, ShowdownReport

Stage: TypeAlias = Literal["shuffling", "playing", "showdown", "over"]
Ending: TypeAlias = Literal["target", "resigned", "forfeit", "aborted", "time"]


@dataclass(slots=True)
class FinalResult:
    """An aborted match has no winner and no totals. Hollywood's totals sum its three games."""

    ending: Ending
    winner: int | None
    totals: tuple[FinalTotal, FinalTotal] | None


@dataclass(slots=True)
class ClockReading:
    """Times left when the update was made. `running` spends its turn, and then its reserve."""

    running: int | None
    turn_length: int
    turn_left: int
    reserves: tuple[int, int]
    timeouts: tuple[int, int]
    """Timeouts in a row. The third forfeits."""
    next_hand_in: int | None


@dataclass(slots=True)
class Deadline:
    """Who is awaited where no clock runs, and the time that they had left when the update was made.

    A slow match then ends by itself. With no clock at all, the other seat may then send `claim`.
    """

    seats: list[int]
    left: int


@dataclass(slots=True)
class ShuffleProof:
    """The verifiable shuffle so far, in hexadecimal.

    While the stage is `shuffling`, a seat sends `pledge <SHA-256 of 32 random bytes>`, then
    `contribute <those bytes>` once every seat in `contributors` has pledged.
    """

    commitment: str
    seat_ids: tuple[str, str]
    contributors: list[int]
    pledges: tuple[str | None, str | None]
    contributions: tuple[str | None, str | None]
    verifiable: bool
    """False if the deal went ahead without someone's contribution."""
    secret: str | None
    """Revealed when the match is over."""


@dataclass(slots=True)
class Event:
    """Something to animate on the way from the previous update to this one.

    A `timeout` comes just before the moves that were made for that seat.
    """

    kind: Literal["cut", "deal", "move", "timeout", "hand-over", "match-over"]
    seat: int | None = None
    action: Action | None = None
    card: str | None = None


@dataclass(slots=True, kw_only=True)
class Update:
    """The receiver's whole view. The one sent on connecting has no events."""

    type: Literal["update"] = "update"
    match: str
    seq: int
    seat: int | None
    """Null for a spectator."""
    stage: Stage
    rules: Rules
    cuts: list[tuple[str, str]]
    """All but the last pair tied. The lower card deals first."""
    scores: tuple[int, int]
    """In Hollywood, the first open game's, or the third's at the end."""
    sheet: list[SheetRow]
    hollywood: HollywoodSheet | None
    hand: PublicHand | None
    own: OwnCards | None
    showdown: ShowdownReport | None
    """Set from a knock until the next deal. A void hand has only its row on the sheet."""
    missed_hand: PublicHand | None = None
    """In a slow match, the last hand as it ended, if this one was dealt with the receiver away."""
    missed_showdown: ShowdownReport | None = None
    """That hand's showdown, unless it was void."""
    ready: tuple[bool, bool]
    """Who has sent `ready` since the hand ended."""
    can_undo: bool
    """In practice, whether `undo` would take back a move."""
    result: FinalResult | None
    clock: ClockReading | None
    deadline: Deadline | None = None
    last_hand: bool = False
    """A tournament's round is out of time: whoever is ahead after this hand wins, on `time`."""
    shuffle: ShuffleProof
    events: list[Event]


@dataclass(frozen=True, slots=True)
class Owner:
    """The person whose program plays as a bot account."""

    id: str
    name: str


@dataclass(slots=True, kw_only=True)
class Seated:
    """Who is in a seat. `avatar` names a picture, and `bot` a level. A bot account has `owner`."""

    name: str
    avatar: str
    player_id: str | None = None
    bot: str | None = None
    owner: Owner | None = None
    rating: int | None = None
    """As it stood when a ranked match began."""
    provisional: bool = False
    rating_change: int | None = None
    card_back: str | None = None
    """The shop item on the backs of this seat's cards, unless it is the usual one."""
    connected: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Capabilities:
    """What a kind of match allows. Clients go by these, and use the kind's name only as a label.

    `aid` is hints and undo. A player is in one `exclusive` match at a time. `pays` says that the
    result can move coins. `again` is how to play another: the same `bot`, a new search in the
    `queue`, a rematch in the `room` or by a `challenge`, or the next round of the `event`.
    """

    aid: bool = False
    chat: Literal["none", "reactions", "text"] = "reactions"
    watchable: bool = False
    exclusive: bool = False
    rated: bool = False
    pays: bool = False
    again: Literal["none", "bot", "queue", "room", "challenge", "event"] = "none"


PRACTICE_CAPABILITIES: Final = Capabilities(aid=True, chat="none", again="bot")


@dataclass(slots=True, kw_only=True)
class Seating:
    """Who is at the table. Sent before the first update, and again whenever it changes."""

    type: Literal["seating"] = "seating"
    kind: str
    capabilities: Capabilities = PRACTICE_CAPABILITIES
    players: tuple[Seated, Seated]
    pace: Pace = "none"
    room: str | None = None
    spectators: int = 0
    stake: int = 0
    """The fee that each seat paid."""


@dataclass(slots=True, kw_only=True)
class Accepted:
    """The command is stored. The update that it caused follows, unless this answers a retry."""

    type: Literal["accepted"] = "accepted"
    id: str
    seq: int


@dataclass(slots=True, kw_only=True)
class Refused:
    """Nothing changed. `id` is null where the refused message had none."""

    type: Literal["refused"] = "refused"
    id: str | None
    code: str
    message: str
    key: str
    params: dict[str, str | int]
