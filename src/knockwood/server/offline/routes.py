"""Receiving a finished practice match from a device."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Body

from knockwood.server.accounts.sessions import Me
from knockwood.server.offline.uploads import replay_upload, store_once
from knockwood.server.site import ThisSite
from knockwood.server.web.rate_limits import Limit

router = APIRouter(tags=["play"])


@dataclass
class UploadedMatch:
    """`id` is the match's id in your history, which is not the one it had on the device."""

    id: str


@router.post("/me/matches/offline")
async def upload_match(
    saved: Annotated[dict[str, Any], Body(description="A saved match: see docs/offline.md.")],
    site: ThisSite,
    me: Me,
) -> UploadedMatch:
    """Add a finished match to your practice history. Sending it again gives the same answer."""
    site.limits.spend(Limit.UPLOADS_PER_PLAYER, me.id)
    tables = await asyncio.to_thread(replay_upload, saved, me.id)
    return UploadedMatch(await store_once(site.database, tables, me.id))
