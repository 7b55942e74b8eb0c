"""What must be true of the database after any fault."""

from collections import Counter

from sqlalchemy import select

from knockwood.server.app import REGISTRY
from knockwood.server.coins import ledger
from knockwood.server.coins.audit import audit_ledger
from knockwood.server.matches.kinds import kinds_in
from knockwood.server.matches.stored_matches import load_match
from knockwood.server.store.tables import commands, hands, matches, ratings, seats, transfers
from knockwood.table.table import Table
from tests.support.folding import stored_commands


async def check_aftermath(connection, crowd):
    async def rows(query):
        return (await connection.execute(query)).all()

    player_ids = [player.id for player in crowd.players]
    taken = await rows(select(seats).where(seats.c.player_id.in_(player_ids)))
    match_ids = {seat.match_id for seat in taken}
    assert match_ids

    stored = await rows(select(commands).where(commands.c.match_id.in_(match_ids)))
    sent = [row for row in stored if row.client_id]
    kept = {(row.match_id, row.seq, row.seat, row.client_id, row.text) for row in sent}
    assert not set(crowd.acknowledged) - kept, "An acknowledged move is missing."
    assert len({row.client_id for row in sent}) == len(sent), "A move was applied twice."

    for match_id in match_ids:
        table = await _replayed(connection, match_id)
        result = table.match.result
        assert table.ending in ("target", "resigned"), "Someone forfeited."
        assert await rows(select(matches.c.ending).where(matches.c.id == match_id)) == [
            (table.ending,)
        ]
        outcomes = select(hands.c.outcome, hands.c.points).where(hands.c.match_id == match_id)
        sheet = [(row.outcome, row.points) for row in table.match.hands]
        assert await rows(outcomes.order_by(hands.c.number)) == sheet
        totals = select(seats.c.won, seats.c.points).where(seats.c.match_id == match_id)
        replayed = [(result.winner == seat, table.match.scores[seat]) for seat in (0, 1)]
        assert await rows(totals.order_by(seats.c.seat)) == replayed
        for player in crowd.players:
            if shown := player.results.get(match_id):
                assert (shown["ending"], shown["winner"]) == (table.ending, result.winner)

    rated = select(ratings.c.player_id, ratings.c.matches)
    rated = dict(await rows(rated.where(ratings.c.player_id.in_(player_ids))))
    assert rated == Counter(seat.player_id for seat in taken), "A match was not rated just once."

    pay = select(*transfers.c["match_id", "target", "amount"]).where(transfers.c.reason == "ranked")
    due = [(s.match_id, ledger.wallet(s.player_id), s.coins) for s in taken if s.coins]
    assert sorted(await rows(pay.where(transfers.c.match_id.in_(match_ids)))) == sorted(due)
    assert not (await audit_ledger(connection)).faults


async def _replayed(connection, match_id):
    stored = await stored_commands(connection, match_id)
    setup = (await load_match(connection, kinds_in(REGISTRY), match_id)).setup
    return Table.replay(setup, [command for command, _ in stored])
