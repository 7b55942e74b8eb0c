"""Links that let newcomers into a site that is by invitation only."""

from dataclasses import dataclass
from typing import Final

from sqlalchemy import ColumnElement, func, insert, select, update

from knockwood.server.operating.action_log import log_action
from knockwood.server.runtime.clock import DAY, now
from knockwood.server.runtime.ids import new_id
from knockwood.server.runtime.refusals import TooManyError
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables.admin import invited, site_invitations

LASTS: Final = 30 * DAY
MOST_OPEN: Final = 200


@dataclass
class SiteInvitation:
    id: str
    link: str
    label: str
    uses: int
    most_uses: int
    expires_at: int


async def invite(
    connection: Connection, by: str, label: str, most_uses: int, url: str
) -> SiteInvitation:
    if (await connection.execute(select(func.count()).where(_open()))).scalar_one() >= MOST_OPEN:
        raise TooManyError(
            "invitation.too_many",
            f"There are {MOST_OPEN} open invitations, which is the most. Withdraw some.",
            params={"most": MOST_OPEN},
        )
    new = insert(site_invitations).values(
        id=new_id(), code=new_id(), label=label, most_uses=most_uses, expires_at=now() + LASTS
    )
    row = (await connection.execute(new.returning(site_invitations))).one()
    await log_action(connection, by, "invited", detail=label)
    return _invitation(row, url)


async def open_invitations(connection: Connection, url: str) -> list[SiteInvitation]:
    query = select(site_invitations).where(_open()).order_by(site_invitations.c.expires_at.desc())
    return [_invitation(row, url) for row in await connection.execute(query)]


async def withdraw(connection: Connection, by: str | None, invitation_id: str | None) -> None:
    ended = update(site_invitations).filter_by(id=invitation_id).where(_open())
    for label in await connection.scalars(
        ended.values(expires_at=now()).returning(site_invitations.c.label)
    ):
        await log_action(connection, by, "withdrew_invitation", detail=label)


async def use_invitation(connection: Connection, code: str, guest_id: str) -> bool:
    """Whether it was open. One statement counts the use, so its last place goes to one person."""
    used = update(site_invitations).filter_by(code=code).where(_open())
    counted = used.values(uses=site_invitations.c.uses + 1).returning(site_invitations.c.id)
    if found := await connection.scalar(counted):
        await connection.execute(insert(invited).values(player_id=guest_id, invitation_id=found))
    return bool(found)


async def invitation_of(connection: Connection, player_id: str) -> Record | None:
    """The `id` and `label` of the one that the player came by."""
    query = select(*site_invitations.c["id", "label"]).join(invited).filter_by(player_id=player_id)
    return (await connection.execute(query)).first()


def _open() -> ColumnElement[bool]:
    its = site_invitations.c
    return (its.expires_at > now()) & (its.uses < its.most_uses)


def _invitation(row: Record, url: str) -> SiteInvitation:
    link = f"{url}/#/invite/{row.code}"
    return SiteInvitation(row.id, link, row.label, row.uses, row.most_uses, row.expires_at)
