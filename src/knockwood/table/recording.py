"""The record of a match that has been played at a table."""

from collections.abc import Iterable
from datetime import UTC, datetime

from knockwood.game.errors import KnockwoodError
from knockwood.record.record import Concession, Participant, Proof, Record, recorded_hands
from knockwood.table.commands import Command
from knockwood.table.messages import Seated
from knockwood.table.table import Setup, Table


def record_of(
    setup: Setup, commands: Iterable[Command], names: tuple[str, str], *, with_proof: bool
) -> Record:
    """A record holds every card and the secret, so a match in play has none."""
    table = Table.replay(setup, commands)
    if table.ending is None:
        raise KnockwoodError("record.in_play", "This match is still being played.")
    if table.match is None or table.match.result is None:
        raise KnockwoodError("record.aborted", "This match was aborted before the first deal.")
    loser = 1 - table.match.result.winner
    conceded = {"resigned": Concession(loser, "resign"), "forfeit": Concession(loser, "forfeit")}
    return Record(
        players=(_participant(table, 0, names[0]), _participant(table, 1, names[1])),
        rules=setup.rules,
        hands=recorded_hands(table.match),
        cuts=table.match.cuts,
        concession=conceded.get(table.ending),
        played_on=datetime.fromtimestamp(setup.opened_at / 1000, UTC).date(),
        proof=_proof(table) if with_proof else None,
        ended_on_time=table.ending == "time",
    )


def name_in_record(seated: Seated) -> str:
    """A person's name has no brackets, so nobody can pose as a bot account, nor one as a person."""
    return f"{seated.name} (bot by {seated.owner.name})" if seated.owner else seated.name


def _participant(table: Table, seat: int, name: str) -> Participant:
    if bot := table.setup.bots[seat]:
        return Participant(name, bot)
    return Participant(name, hints=table.aid.hints, undos=table.aid.undos)


def _proof(table: Table) -> Proof:
    setup, handshake = table.setup, table.handshake
    sealed = setup.id, setup.seat_ids, setup.commitment, setup.secret.hex()
    return Proof(*sealed, handshake.pledges, handshake.contributions)
