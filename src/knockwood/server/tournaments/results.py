"""Results that people give: reported from a real table, or entered by an organiser."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from knockwood.server.news.publishing import publish
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.refusals import ConflictError, ForbiddenError, RefusalError
from knockwood.server.store.database import Connection, Record
from knockwood.server.tournaments import pairing_store
from knockwood.server.tournaments.access import check_not_own_rated_match
from knockwood.server.tournaments.brackets import mend_bracket
from knockwood.server.tournaments.ending import store_final_scores
from knockwood.server.tournaments.entry_store import change_entries, entries_in
from knockwood.server.tournaments.event_log import Action, log
from knockwood.server.tournaments.event_store import StoredEvent, change_event, change_field
from knockwood.server.tournaments.messages import How, PairingResult

HandPoints: TypeAlias = Annotated[int, Field(ge=0, le=9999)]


class GivenResult(Body):
    """With a `winner` of null, both lose. `points` are hand points, without bonuses."""

    winner: Literal[0, 1] | None
    points: tuple[HandPoints, HandPoints] | None = None


class GivenReport(GivenResult):
    """`points` are hand points, without bonuses."""

    winner: Literal[0, 1]


async def report(
    connection: Connection, event: StoredEvent, player_id: str, pairing_id: str, given: GivenReport
) -> None:
    """It stands once both players have said the same."""
    row = await _begun_pairing(connection, event, pairing_id)
    player_ids = [each.player_id for each in await entries_in(connection, row)]
    if player_id not in player_ids:
        raise ForbiddenError("event.not_your_pairing", "Only its players can report a result.")
    if not row.table_number:
        raise ConflictError("event.played_online", "This match is being played online.")
    as_before = (given.winner, given.points) == (row.winner, pairing_store.points_of(row))
    if row.how and not as_before:
        message = "This result has been confirmed. Ask an organiser to correct it."
        raise ConflictError("event.confirmed", message)
    if row.how:
        return
    _check_points(event, given)
    side = player_ids.index(player_id)
    if as_before and row.reported_by == 1 - side:
        await pairing_store.store_result(
            connection, row.id, PairingResult(row.winner, given.points, "cards")
        )
    else:
        first, second = given.points or (None, None)
        said = {"winner": given.winner, "first_points": first, "second_points": second}
        await pairing_store.change_pairing(connection, row.id, reported_by=side, **said)
    publish(connection, "events", *player_ids)
    await store_final_scores(connection, await change_event(connection, event))


async def set_result(
    connection: Connection, event: StoredEvent, by: str, pairing_id: str, given: GivenResult
) -> None:
    """Later rounds that have begun stay as they were paired, and ratings stay as they are."""
    row = await _begun_pairing(connection, event, pairing_id)
    before, entries = pairing_store.result_of(row), await entries_in(connection, row)
    if before and (before.winner, before.points) == (given.winner, given.points):
        return
    if len(entries) == 1 and (given.winner == 1 or given.points):
        raise RefusalError("event.bye", "A bye has no opponent.")
    _check_points(event, given)
    how: How = "cards" if row.table_number and not before else "organiser"
    action: Action = "corrected" if before else "stopped" if row.match_id else "entered"
    after = PairingResult(given.winner, given.points, how)
    if not before:
        await check_not_own_rated_match(connection, by, row)
        ruling = "call-off" if given.winner is None else f"award {given.winner}"
        await pairing_store.rule_on(connection, [row], ruling)
    elif before.how == "absent" and (given.points or given.winner is not None):
        # They played after all, most likely with real cards.
        absent = [each.id for each in entries if each.status == "absent"]
        await change_entries(connection, *absent, status="in")
    await pairing_store.store_result(connection, row.id, after)
    await log(connection, event, by, action, pairing_store.pair_of(row), row.round, before, after)
    if event.plan.format == "knockout":
        await mend_bracket(connection, event, by, row, given.winner)
    publish(connection, "events", *(each.player_id for each in entries))
    await store_final_scores(connection, await change_field(connection, event))


async def _begun_pairing(connection: Connection, event: StoredEvent, pairing_id: str) -> Record:
    row = await pairing_store.find_pairing(connection, event, pairing_id)
    if not event.has_begun(row.round):
        raise ConflictError("event.not_begun", "That round has not begun yet.")
    return row


def _check_points(event: StoredEvent, given: GivenResult) -> None:
    """Two scores the wrong way round are the likeliest slip. Hollywood can be won with fewer."""
    if given.points is None or given.winner is None or event.plan.rules.hollywood:
        return
    if given.points[given.winner] < given.points[1 - given.winner]:
        message = "The winner has fewer points than the loser. Check them, or leave them out."
        raise RefusalError("event.winner_behind", message)
