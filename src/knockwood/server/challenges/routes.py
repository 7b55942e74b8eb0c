"""Challenges over HTTP. Each request is safe to repeat, and each change sends `challenges` news."""

from typing import Annotated

from fastapi import APIRouter

from knockwood.game.rules import Rules
from knockwood.server.challenges.challenges import AllowedTerms, Challenges
from knockwood.server.challenges.terms import Terms
from knockwood.server.challenges.views import Challenge
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.web.dependencies import provided
from knockwood.server.web.visitors import FOR_BOTS, Me, Visitor
from knockwood.table.pace import Pace

router = APIRouter(tags=["challenges"])

TheChallenges = Annotated[Challenges, provided(Challenges)]


class ChallengeRequest(Body):
    """A `player_id` of null opens a table that anyone may take."""

    player_id: Id | None
    rules: Rules = Rules()
    pace: Pace = "standard"
    rated: bool = False


@router.get("/me/challenges", tags=[FOR_BOTS])
async def own_challenges(challenges: TheChallenges, me: Me) -> list[Challenge]:
    """Yours and those sent to you, while they are open and for ten minutes after.

    An accepted one also leaves the list when its match ends.
    """
    return await challenges.own(me.id)


@router.get("/tables")
async def open_tables(challenges: TheChallenges, visitor: Visitor) -> list[Challenge]:
    """Others' open tables: live ones whose host is here and free, and then the slow ones."""
    return await challenges.tables(visitor.id if visitor else "")


@router.get("/challenges/terms")
async def allowed_terms(
    challenges: TheChallenges, me: Me, player_id: Id | None = None
) -> AllowedTerms:
    """What you may propose to this player or, without one, at an open table."""
    return await challenges.allowed_terms(me.id, player_id)


@router.post("/challenges")
async def send_challenge(body: ChallengeRequest, challenges: TheChallenges, me: Me) -> Challenge:
    """It replaces your last one to this player. If they sent you these terms, it accepts those."""
    return await challenges.send(me.id, body.player_id, Terms(body.rules, body.pace, body.rated))


@router.post("/matches/{match_id}/rematch")
async def ask_for_rematch(match_id: Id, challenges: TheChallenges, me: Me) -> Challenge:
    """Challenge a finished match's opponent to the same again. It starts when both have asked."""
    return await challenges.offer_rematch(match_id, me.id)


@router.post("/challenges/{challenge_id}/accept", tags=[FOR_BOTS])
async def accept_challenge(challenge_id: Id, challenges: TheChallenges, me: Me) -> Challenge:
    """Start the match, or take an open table. A live one ends both players' searches."""
    return await challenges.accept(challenge_id, me.id)


@router.post("/challenges/{challenge_id}/decline", tags=[FOR_BOTS])
async def decline_challenge(challenge_id: Id, challenges: TheChallenges, me: Me) -> Challenge:
    return await challenges.close(challenge_id, me.id, "declined")


@router.post("/challenges/{challenge_id}/withdraw")
async def withdraw_challenge(challenge_id: Id, challenges: TheChallenges, me: Me) -> Challenge:
    """If it was accepted first, the answer says so, and names the match."""
    return await challenges.close(challenge_id, me.id, "withdrawn")
