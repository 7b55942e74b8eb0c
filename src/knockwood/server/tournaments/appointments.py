"""What a calendar is told of an event."""

from typing import Final

from knockwood.server.tournaments.calendar_file import Appointment
from knockwood.server.tournaments.event_store import StoredEvent

_EVENING_MINUTES: Final = 120


def appointment_for(event: StoredEvent, url: str) -> Appointment:
    cancelled = event.stage == "cancelled"
    weekly, screen = event.plan.weekly and not cancelled, f"event/{event.id}"
    if weekly:
        screen = f"club/{event.club_id}" if event.club_id else "events"
    return Appointment(
        id=f"{event.series_id}-weekly" if weekly else event.id,
        revision=event.version,
        name=event.plan.name,
        link=f"{url}/#/{screen}",
        start=event.plan.local_start,
        minutes=_EVENING_MINUTES,
        weekly=weekly,
        cancelled=cancelled,
    )
