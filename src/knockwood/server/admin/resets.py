"""A link by which a player chooses a new password. The old one works until they do."""

from dataclasses import dataclass

from knockwood.server.operating.action_log import log_action
from knockwood.server.players.passes import issue_pass
from knockwood.server.players.player import existing_player
from knockwood.server.runtime.refusals import ConflictError
from knockwood.server.store.database import Connection


@dataclass
class ResetLink:
    link: str


async def reset_link(connection: Connection, by: str, player_id: str, url: str) -> ResetLink:
    player = await existing_player(connection, player_id, lock=True)
    if player.guest:
        raise ConflictError("site.guest_has_no_password", "A guest has no password.")
    token = await issue_pass(connection, "password", player.id)
    await log_action(connection, by, "reset_link", player.id)
    return ResetLink(f"{url}/#/account/reset/{token}")
