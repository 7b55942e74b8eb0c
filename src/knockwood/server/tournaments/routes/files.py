"""Events as files: for a calendar, and for a spreadsheet."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

from fastapi import APIRouter, Response

from knockwood.server.runtime.ids import Id
from knockwood.server.runtime.workers import RECORDS
from knockwood.server.tournaments import spreadsheets
from knockwood.server.tournaments.appointments import appointment_for
from knockwood.server.tournaments.calendar_file import calendar_file
from knockwood.server.tournaments.routes.parts import TheSeason, TheViews
from knockwood.server.tournaments.spreadsheets import Cell, DecimalMark
from knockwood.server.web.attachments import saved_as
from knockwood.server.web.dependencies import Address, SiteUrl

router = APIRouter(tags=["events"], default_response_class=Response)

_CSV: Final[dict[int | str, dict[str, Any]]] = {200: {"content": {"text/csv": {}}}}


@router.get("/events/{event_id}/calendar.ics", responses={200: {"content": {"text/calendar": {}}}})
async def event_calendar(event_id: Id, views: TheViews, url: SiteUrl, address: Address) -> Response:
    """A weekly event's has every week, and links to its club or to the list of events."""
    appointment = appointment_for(await views.stored(event_id), url)
    content = await RECORDS.run(address, calendar_file, appointment)
    return Response(content, headers=saved_as("event.ics"), media_type="text/calendar")


@router.get("/events/{event_id}/standings.csv", responses=_CSV)
async def standings_csv(event_id: Id, views: TheViews, decimal: DecimalMark = "point") -> Response:
    rows = spreadsheets.standings_rows(await views.standings(event_id))
    return await _csv(rows, decimal, "standings")


@router.get("/events/{event_id}/results.csv", responses=_CSV)
async def results_csv(event_id: Id, views: TheViews, decimal: DecimalMark = "point") -> Response:
    return await _csv(spreadsheets.results_rows(await views.pairings(event_id)), decimal, "results")


@router.get("/clubs/{club_id}/season.csv", responses=_CSV)
async def season_csv(season: TheSeason, decimal: DecimalMark = "point") -> Response:
    return await _csv(spreadsheets.season_rows(season), decimal, "season")


async def _csv(rows: Iterable[Sequence[Cell]], decimal: DecimalMark, name: str) -> Response:
    content = await spreadsheets.csv_file(rows, decimal)
    return Response(content, headers=saved_as(f"{name}.csv"), media_type="text/csv")
