import asyncio
import csv
import io
from operator import length_hint

import pytest

from knockwood.server.tournaments.spreadsheets import as_text, csv_file
from tests.support.events import hold


@pytest.mark.parametrize("name", ["=1+1", "-A1", "+1", "@A1", "007", "1e5", ".5", "May 5", "True"])
def test_a_name_that_a_spreadsheet_would_work_out_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Zoë", "May", "Plucky Panda 482", "O'Neill", "李雷"])
def test_any_other_name_is_left_alone(name):
    assert as_text(name) == name


async def test_other_work_goes_on_while_a_long_file_is_written():
    rows = iter([(number,) for number in range(5000)])
    writing = asyncio.create_task(csv_file(rows, "point"))
    await asyncio.sleep(0)
    assert length_hint(rows) >= 4500
    assert (await writing).decode("utf-8-sig").split() == [str(number) for number in range(5000)]


async def test_standings_results_and_the_season_download_with_either_decimal_mark(site):
    event = await hold(site, club=True, rounds=2)
    await event.add_on_paper("-A1", "Zoë")
    [pairing] = await event.start()
    await event.add_on_paper("007")
    await event.decide(pairing, 0, [100, 20])
    await event.play_round()

    async def rows(path, delimiter=",", **query):
        text = (await event.organiser.http.get(path, params=query)).content.decode()
        assert text.startswith("\ufeff")
        return list(csv.DictReader(io.StringIO(text[1:]), delimiter=delimiter))

    standings = await rows(f"{event.path}/standings.csv")
    assert {row["name"] for row in standings} == {"'-A1", "Zoë", "'007"}
    assert [row["points"] for row in standings] == ["2", "1", "0.5"]
    season = await rows(f"/clubs/{event.club['id']}/season.csv", ";", decimal="comma")
    assert [row["points"] for row in season] == ["3", "2", "1,5"]
    results = await rows(f"{event.path}/results.csv")
    assert [(row["round"], row["first_points"], row["how"]) for row in results] == [
        ("1", "100", "cards"),
        ("2", "", "cards"),
        ("2", "", "bye"),
    ]
