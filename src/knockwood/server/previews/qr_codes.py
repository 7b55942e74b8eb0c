"""The QR code of any link that the app shares."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from knockwood.server.rooms.qr import qr_svg
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.workers import RECORDS
from knockwood.server.web.visitors import Me

router = APIRouter(tags=["links"])


class LinkToDraw(Body):
    link: Annotated[str, Field(min_length=1, max_length=300)]


@router.post(
    "/qr-codes", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}}
)
async def draw_qr_code(body: LinkToDraw, me: Me) -> Response:
    """The link is posted, since it may be a secret and addresses end up in logs."""
    return Response(await RECORDS.run(me.id, qr_svg, body.link), media_type="image/svg+xml")
