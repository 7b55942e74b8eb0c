"""When a challenge may be rated."""

from knockwood.server.challenges.kinds import RATED
from knockwood.server.challenges.terms import Terms
from knockwood.server.players.owners import is_bot
from knockwood.server.ratings.chosen_opponents import (
    RATED_PER_DAY,
    is_ratable,
    past_provisional_limit,
    rated_left_of,
)
from knockwood.server.runtime.clock import DAY, SECOND, now, start_of_day
from knockwood.server.runtime.refusals import RefusalError, TooManyError
from knockwood.server.store.database import Connection


async def rated_left(connection: Connection, player_id: str, other_id: str) -> int:
    if await is_bot(connection, other_id):
        return 0
    return await rated_left_of(connection, RATED.name, player_id, other_id)


async def check_rated(
    connection: Connection, terms: Terms, player_id: str, other_id: str | None
) -> None:
    if not terms.rated:
        return
    if not is_ratable(terms.rules, terms.pace):
        message = "A rated match has the Standard or Quick rules, and the standard pace."
        raise RefusalError("challenge.not_ratable", message)
    if other_id is None:
        return
    if await is_bot(connection, other_id):
        raise RefusalError("challenge.bot_unrated", "A match against a bot account is never rated.")
    seconds = (start_of_day(now()) + DAY - now()) // SECOND + 1
    if not await rated_left(connection, player_id, other_id):
        raise TooManyError(
            "challenge.rated_limit",
            f"You two have played {RATED_PER_DAY} rated challenges today, which is the most. "
            "You can still play unrated.",
            seconds,
            params={"most": RATED_PER_DAY},
        )
    if await past_provisional_limit(connection, RATED.name, (player_id, other_id)):
        raise TooManyError(
            "challenge.provisional_limit",
            f"One of you has won {RATED_PER_DAY} rated challenges today against players with a "
            "provisional rating, which is the most. You can still play unrated.",
            seconds,
            params={"most": RATED_PER_DAY},
        )
