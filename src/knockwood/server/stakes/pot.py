"""A stake match's two fees, from the searches that held them to the winner."""

from collections.abc import Iterable

from knockwood.server.coins import ledger
from knockwood.server.coins.gains import note_coins
from knockwood.server.matches.kinds import Finish
from knockwood.server.matches.stored_matches import Entrant, StoredMatch
from knockwood.server.store.database import Connection


async def fill_pot(connection: Connection, match: StoredMatch, entrants: Iterable[Entrant]) -> None:
    pot = ledger.held_by_match(match.setup.id)
    for entrant in entrants:
        source = ledger.held_by_search(entrant.player_id) if entrant.player_id else ledger.HOUSE
        fee = ledger.Transfer(source, pot, match.stake, "fee")
        await ledger.record(connection, fee, match_id=match.setup.id)


async def pay_pot(connection: Connection, finish: Finish) -> None:
    await ledger.lock_wallets(connection, [seat.player_id for seat in finish.seats])
    match_id = finish.table.setup.id
    pot = ledger.held_by_match(match_id)
    for seat in finish.seats:
        target = ledger.wallet(seat.player_id) if seat.player_id else ledger.HOUSE
        if seat.won is None:
            payment = ledger.Transfer(pot, target, finish.stake, "refund")
        else:
            payment = ledger.Transfer(pot, target, 2 * finish.stake * seat.won, "prize")
        await ledger.record(connection, payment, match_id=match_id)
        await note_coins(connection, seat, payment.amount - finish.stake)
