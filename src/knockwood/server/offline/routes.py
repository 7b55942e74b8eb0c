"""Receiving a finished practice match from a device."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request

from knockwood.server.accounts.sessions import Me
from knockwood.server.offline.replaying import replay_upload
from knockwood.server.offline.uploads import store_once
from knockwood.server.site import ThisSite
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit
from knockwood.server.workers import RECORDS
from knockwood.table.length import MOST_COMMANDS

router = APIRouter(tags=["play"])


@dataclass
class UploadedMatch:
    """`id` is the match's id in your history, which is not the one it had on the device."""

    id: str


@router.post("/me/matches/offline")
async def upload_match(
    saved: Annotated[dict[str, Any], Body(description="A saved match: see docs/offline.md.")],
    request: Request,
    site: ThisSite,
    me: Me,
) -> UploadedMatch:
    """Add a finished match to your practice history. Sending it again gives the same answer."""
    site.limits.spend(Limit.UPLOADS_PER_PLAYER, me.id)
    if isinstance(saved.get("commands"), list) and len(saved["commands"]) > MOST_COMMANDS:
        raise RefusalError(413, "saved.too_long", f"A match may hold {MOST_COMMANDS} commands.")
    replayed = await RECORDS.run(me.id, replay_upload, await request.body(), me.id)
    return UploadedMatch(await store_once(site.database, replayed, me.id))
