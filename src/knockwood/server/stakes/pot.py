"""A stake match's two fees, from the searches that held them to the winner."""

from collections.abc import Iterable

from knockwood.server.coins import ledger
from knockwood.server.coins.earnings import note_coins
from knockwood.server.play.stored_matches import Entrant, StoredMatch
from knockwood.server.store.database import Connection, Record


async def fill_pot(connection: Connection, match: StoredMatch, entrants: Iterable[Entrant]) -> None:
    pot = ledger.held_by_match(match.setup.id)
    for entrant in entrants:
        source = ledger.held_by_search(entrant.player_id) if entrant.player_id else ledger.HOUSE
        fee = ledger.Transfer(source, pot, match.stake, "fee")
        await ledger.record(connection, fee, match_id=match.setup.id)


async def pay_pot(connection: Connection, match: StoredMatch, seated: list[Record]) -> None:
    pot = ledger.held_by_match(match.setup.id)
    for seat in seated:
        target = ledger.wallet(seat.player_id) if seat.player_id else ledger.HOUSE
        if seat.won is None:
            payment = ledger.Transfer(pot, target, match.stake, "refund")
        else:
            payment = ledger.Transfer(pot, target, 2 * match.stake * seat.won, "prize")
        await ledger.record(connection, payment, match_id=match.setup.id)
        await note_coins(connection, seat, payment.amount - match.stake)
