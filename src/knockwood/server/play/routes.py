"""Starting a practice match, and finding the matches to come back to."""

from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import APIRouter
from pydantic import Field
from sqlalchemy import select

from knockwood.bots.levels import LEVELS
from knockwood.game.rules import Rules
from knockwood.server.accounts.sessions import Me
from knockwood.server.play.seating import seated_in
from knockwood.server.play.stored_matches import Entrant, StoredMatch, insert_match, new_setup
from knockwood.server.site import ThisSite
from knockwood.server.store.tables import commands, hands, matches, seats
from knockwood.server.web.bodies import Body
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit
from knockwood.table.messages import MatchKind, Seated

router = APIRouter(tags=["play"])

_MOST_LISTED: Final = 50


class Practice(Body):
    bot: Annotated[str, Field(max_length=40, description="A level's id, from the catalogue.")]
    rules: Rules = Rules(open_pile=True)


@dataclass
class NewMatch:
    id: str


@dataclass
class UnfinishedMatch:
    """`scores` are yours, then theirs."""

    id: str
    kind: MatchKind
    opponent: Seated
    scores: tuple[int, int]
    target: int
    your_turn: bool
    clocked: bool
    room: str | None


@router.post("/practice", status_code=201)
async def start_practice(body: Practice, site: ThisSite, me: Me) -> NewMatch:
    """An unrated match against a bot, with no clock. You have seat 0."""
    level = body.bot.strip().lower()
    if level not in LEVELS:
        raise RefusalError(422, "bot.unknown", f"The bots are {', '.join(LEVELS)}.")
    site.live.check_room()
    site.limits.spend(Limit.NEW_MATCHES_PER_PLAYER, me.id)
    entrants = Entrant(player_id=me.id), Entrant(bot=level)
    match = StoredMatch(new_setup(body.rules, entrants), "practice")
    async with site.database.write() as connection:
        await insert_match(connection, match, entrants)
    return NewMatch(match.setup.id)


@router.get("/me/matches/live")
async def unfinished_matches(site: ThisSite, me: Me) -> list[UnfinishedMatch]:
    """Your matches in play: those against a clock or a friend first, then the newest."""
    awaiting = (
        select(commands.c.awaiting)
        .where(commands.c.match_id == matches.c.id)
        .order_by(commands.c.seq.desc())
        .limit(1)
        .scalar_subquery()
    )
    query = (
        select(*matches.c["id", "kind", "rules", "time_control", "room_code"], seats.c.seat)
        .add_columns(awaiting.label("awaiting"))
        .join_from(seats, matches)
        .where(seats.c.player_id == me.id, seats.c.finished_at.is_(None))
        .order_by(matches.c.kind == "practice", matches.c.created_at.desc())
        .limit(_MOST_LISTED)
    )
    async with site.database.read() as connection:
        rows = (await connection.execute(query)).all()
        scores = {row.id: [0, 0] for row in rows}
        seated = await seated_in(connection, list(scores))
        for hand in await connection.execute(
            select(hands).where(hands.c.match_id.in_(scores), hands.c.winner.is_not(None))
        ):
            scores[hand.match_id][hand.winner] += hand.points
    return [
        UnfinishedMatch(
            id=row.id,
            kind=row.kind,
            opponent=seated[row.id][1 - row.seat],
            scores=(scores[row.id][row.seat], scores[row.id][1 - row.seat]),
            target=row.rules["target"],
            your_turn=row.awaiting is None or bool(row.awaiting >> row.seat & 1),
            clocked=row.time_control is not None,
            room=row.room_code,
        )
        for row in rows
    ]
