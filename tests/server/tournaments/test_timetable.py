"""What happens by itself: reminders, rounds, weekly repeats and lapses."""

from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar

from knockwood.server.runtime.clock import DAY, HOUR, MINUTE
from knockwood.server.store.tables import commands
from knockwood.server.tournaments.director import Director
from knockwood.server.tournaments.plans import EventPlan
from knockwood.server.tournaments.timetable import WAIT_FOR_A_MOVE
from tests.support.clubs import join
from tests.support.events import Event, hold, plan
from tests.support.folding import fold_now
from tests.support.site import deal, eventually, resign


@pytest.mark.parametrize(
    ("zone", "starts", "weeks_in_utc"),
    [
        ("Europe/Berlin", "2027-03-23T19:00", ["03-23 18:00", "03-30 17:00", "04-06 17:00"]),
        ("America/New_York", "2027-11-02T19:00", ["11-02 23:00", "11-10 00:00", "11-17 00:00"]),
        ("Europe/Berlin", "2027-03-21T02:30", ["03-21 01:30", "03-28 01:30", "04-04 00:30"]),
    ],
)
def test_a_weekly_event_keeps_its_local_time_across_a_clock_change(zone, starts, weeks_in_utc):
    week = EventPlan(name="Weekly", starts=starts, time_zone=zone)
    for expected in weeks_in_utc:
        assert f"{datetime.fromtimestamp(week.starts_at / 1000, UTC):%m-%d %H:%M}" == expected
        week = week.a_week_on()


async def test_an_automatic_event_reminds_starts_each_round_and_makes_next_weeks(site):
    event = await hold(site, 4, club=True, automatic=True, weekly=True, rounds=2, break_minutes=0)
    await join(member := await site.guest(), event.club)
    await event.age(DAY - HOUR // 2)

    async def reminder():
        return [each for each in await member.call("GET", "/me/inbox") if each["type"] == "event"]

    [told] = await eventually(reminder)
    assert (told["due_at"], told["event_name"]) == (
        (await event.look())["starts_at"],
        "Tuesday night",
    )
    assert event.seen["stage"] == "scheduled"
    await event.age(HOUR)
    for round in 1, 2:
        seen = await event.until(lambda seen: (seen["stage"], seen["round"]) == ("playing", round))  # noqa: B023
        seen = await event.until(lambda seen: all(p["match_id"] for p in seen["pairings"]))
        for pairing in seen["pairings"]:
            await event.resign(pairing)
    await event.until(lambda seen: seen["stage"] == "finished")
    [coming] = await member.call("GET", "/me/events")
    assert coming["event"]["starts_at"] == EventPlan(**event.seen["plan"]).starts_at + 7 * DAY


async def test_a_cancelled_week_is_followed_by_the_next_until_the_series_is_stopped(site):
    event = await hold(site, weekly=True)
    for _ in range(2):
        assert (await event.do("POST", "/end", {}))["stage"] == "cancelled"
    [following] = await event.organiser.call("GET", "/events")
    assert following["starts_at"] == event.seen["starts_at"] + 7 * DAY
    await Event(event.organiser, following).do("POST", "/end", {"stop_repeating": True})
    assert await event.organiser.call("GET", "/events") == []


async def test_an_automatic_event_that_too_few_come_to_is_cancelled(site):
    event = await hold(site, 1, automatic=True)
    await event.age(DAY)
    await event.until(lambda seen: seen["stage"] == "draft")
    await event.age(20 * MINUTE)
    await event.until(lambda seen: seen["stage"] == "cancelled")


async def test_an_open_event_ends_once_nobody_has_moved_for_a_long_time(site):
    event = await hold(site, 2, pace="none")
    await deal(*await event.seats((await event.start())[0]))
    await event.age(WAIT_FOR_A_MOVE)
    await site.parts.service(Director).attend(event.id)
    assert (await event.look())["stage"] == "playing"
    await site.execute(commands.update().values(at=commands.c.at - WAIT_FOR_A_MOVE))
    await event.age(0)
    await event.until(lambda seen: seen["stage"] == "finished")


async def test_the_end_of_a_folded_match_counts_as_a_move(site):
    event = await hold(site, 4, pace="none")
    await resign(*await event.seats((await event.start())[0]))
    await fold_now(site)
    await event.age(WAIT_FOR_A_MOVE)
    await site.parts.service(Director).attend(event.id)
    assert (await event.look())["stage"] == "playing"


async def test_a_plan_is_checked_made_once_and_mostly_fixed_when_play_begins(site):
    event = await hold(site, 4, name="  Spring \n Cup ")
    assert (await hold(site, organiser=event.organiser, **event.seen["plan"])).id == event.id
    assert event.seen["plan"]["name"] == "Spring Cup"
    for code, choices in {
        "event.no_name": {"name": " "},
        "event.not_ratable": {"rated": True, "pace": "relaxed"},
        "event.time_zone": {"time_zone": "../Berlin"},
        "event.no_such_date": {"starts": "2027-02-30T19:00"},
        "event.in_the_past": {"ahead": timedelta(days=-1)},
        "event.too_far": {"ahead": timedelta(days=999)},
        "event.full": {"format": "round_robin", "fill_to": 13},
    }.items():
        assert await event.refusal("PUT", "/plan", plan(**choices)) == code

    await event.do("POST", "/draw")
    later = plan(timedelta(days=2), rounds=3)
    assert (await event.do("PUT", "/plan", later))["stage"] == "scheduled"
    await event.play_round()
    assert await event.refusal("PUT", "/plan", {**later, "pace": "relaxed"}) == "event.begun"
    assert (await event.do("PUT", "/plan", {**later, "rounds": 1}))["stage"] == "finished"


async def test_the_calendar_file_repeats_in_the_local_time_and_keeps_the_name_as_text(site):
    name = "Gin; tea, \\n END:VEVENT"
    event = await hold(site, name=name, weekly=True, time_zone="Europe/Berlin")
    response = await (await site.browser()).http.get(f"{event.path}/calendar.ics")
    calendar = Calendar.from_ical(response.content)
    [appointment], [zone] = calendar.walk("VEVENT"), calendar.walk("VTIMEZONE")
    assert (appointment["summary"], appointment["rrule"]["freq"]) == (name, ["WEEKLY"])
    assert appointment.start.timestamp() * 1000 == event.seen["starts_at"]
    assert appointment["dtstart"].params["tzid"] == zone["tzid"] == "Europe/Berlin"
