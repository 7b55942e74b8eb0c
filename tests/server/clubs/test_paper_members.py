"""Members with no device, and handing their records to accounts."""

import asyncio

import pytest
from sqlalchemy import update

from knockwood.server.operating.idle_guests import idle_guests
from knockwood.server.store.tables import players
from knockwood.server.store.tables.clubs import club_handovers
from tests.support.accounts import ANN
from tests.support.admins import PROOF
from tests.support.clubs import account, add_on_paper, join, roles_seen_by, seen_by
from tests.support.events import hold


async def season_of(member, path):
    rows = await member.call("GET", f"{path}/season")
    return {row["player"]["name"]: row["points"] for row in rows}


@pytest.fixture
async def mary(olive, club):
    (paper_id,) = await add_on_paper(olive, club, "Mary")
    return paper_id


@pytest.fixture
def new_link(olive, path, mary):
    async def make(organiser=olive):
        made = await organiser.call("POST", f"{path}/paper-members/{mary}/link")
        return f"{path}/records", {"token": made["token"]}

    return make


async def test_a_list_is_added_once_and_a_bad_name_adds_nothing(olive, club, path):
    names = {"names": [" Mary  Ann", "mary-ann", "OLIVE", "Bob (Sr.)"]}
    first, again = [await olive.call("POST", f"{path}/paper-members", names) for _ in range(2)]
    assert [each["name"] for each in first["added"]] == ["Mary Ann", "Bob (Sr.)"]
    assert (first["skipped"], again["added"]) == (["mary-ann", "OLIVE"], [])
    for bad in "?", "x" * 31:
        names = {"names": ["Sue", bad]}
        assert await olive.refusal("POST", f"{path}/paper-members", names) == "club.paper_name"
    assert (await seen_by(olive, club))["size"] == 3


async def test_only_a_paper_member_can_be_renamed(olive, mel, club, path, mary):
    def renaming(who, name):
        return "PUT", f"{path}/paper-members/{who}/name", {"name": name}

    await olive.call(*renaming(mary, "MARY"))
    assert await olive.refusal(*renaming(mary, "mel")) == "club.paper_name_taken"
    assert await olive.refusal(*renaming(mel.id, "Smell")) == "club.no_such_member"
    assert list(await roles_seen_by(mel, club)) == ["MARY", "Mel", "Olive"]


async def test_a_paper_member_is_nobody_outside_the_club_and_is_never_cleared_away(
    site, mel, club, mary
):
    assert await mel.call("GET", "/players", name="Mary") == []
    assert await mel.refusal("PUT", f"/me/follows/{mary}") == "follow.unavailable"
    assert (await mel.http.post("/challenges", json={"player_id": mary})).status_code == 403
    for name in "Mary", f"#{mary}":
        sign_in = "POST", "/session/sign-in", {**ANN, "name": name}
        assert await (await site.browser()).refusal(*sign_in) == "account.unknown"
    assert (await account(site, "Mary")).player["name"] == "Mary"

    await site.execute(update(players).values(created_at=0))
    await idle_guests(site.parts).clear(site.database)
    assert "Mary" in await roles_seen_by(mel, club)


async def test_a_record_goes_only_to_the_member_who_is_asked_and_agrees(
    site, olive, mel, club, path, mary
):
    event = await hold(site, club=club, organiser=olive, rounds=1)
    await event.do("POST", "/entrants", {"player_ids": [mary]})
    await event.add_on_paper("Bob")
    await event.play_round()
    await event.until(lambda seen: seen["stage"] == "finished")
    before = await season_of(mel, path)
    offer, answer = f"{path}/paper-members/{mary}/offer", f"{path}/offers/{mary}"
    assert await mel.refusal("POST", answer) == "club.record_gone"
    await olive.call("PUT", offer, {"player_id": mel.id})
    assert [each["type"] for each in await mel.call("GET", "/me/inbox")] == ["club_record"]
    for other in olive, await account(site, "Mary"):
        for method in "POST", "DELETE":
            assert await other.refusal(method, answer) == "club.record_gone"
    await mel.call("DELETE", answer)
    assert await mel.refusal("POST", answer) == "club.record_gone"

    await olive.call("PUT", offer, {"player_id": mel.id})
    assert (await seen_by(mel, club))["handovers"] == [{"paper_id": mary, "offered_to": mel.id}]
    await mel.call("POST", answer)
    assert list(await roles_seen_by(mel, club)) == ["Bob", "Mel", "Olive"]
    assert await season_of(mel, path) == {"Mel": before["Mary"], "Bob": before["Bob"]}


async def test_an_offer_ends_when_its_member_leaves(olive, mel, path, mary):
    offer = "PUT", f"{path}/paper-members/{mary}/offer"
    assert await olive.refusal(*offer, {"player_id": mary}) == "club.member_is_guest"
    await olive.call(*offer, {"player_id": mel.id})
    await mel.call("DELETE", f"{path}/membership")
    assert await mel.refusal("POST", f"{path}/offers/{mary}") == "club.record_gone"
    assert await olive.refusal(*offer, {"player_id": mel.id}) == "club.no_such_member"


async def test_a_link_works_once_for_an_account_and_brings_it_into_the_club(
    site, olive, club, new_link
):
    link, guest = await new_link(), await site.guest()
    assert (await guest.call("POST", f"{link[0]}/check", link[1]))["name"] == "Mary"
    assert await guest.refusal("POST", *link) == "club.account_needed"
    assert await olive.refusal("POST", *link) == "club.record_not_for_organisers"
    rivals = [await account(site, name) for name in ("Mary A", "Mary B")]
    tries = await asyncio.gather(*(each.http.post(link[0], json=link[1]) for each in rivals))
    assert sorted(each.status_code for each in tries) == [204, 410]
    (winner,) = (each for each, tried in zip(rivals, tries, strict=True) if tried.is_success)
    assert list(await roles_seen_by(olive, club)) == [winner.player["name"], "Olive"]


async def test_a_link_ends_when_replaced_withdrawn_old_or_its_maker_goes(
    site, olive, mel, path, mary, new_link
):
    holder = await account(site, "Holder")
    link = await new_link()
    newer = await new_link()
    assert await holder.refusal("POST", *link) == "club.record_gone"
    await olive.call("DELETE", f"{path}/paper-members/{mary}/offer")
    assert await holder.refusal("POST", *newer) == "club.record_gone"
    link = await new_link()
    await site.execute(update(club_handovers).values(expires_at=1))
    assert await holder.refusal("POST", *link) == "club.record_gone"

    await olive.call("PUT", f"{path}/members/{mel.id}/role", {"role": "organiser"})
    link = await new_link(mel)
    await olive.call("DELETE", f"{path}/members/{mel.id}")
    assert await holder.refusal("POST", *link) == "club.record_gone"
    assert await mel.refusal("POST", *await new_link()) == "club.removed"


async def test_a_link_ends_with_an_organisers_account_and_no_other(
    site, olive, mel, path, new_link
):
    holder, other = await account(site, "Holder"), await account(site, "Other")
    await join(other, await olive.call("GET", path))
    await olive.call("PUT", f"{path}/members/{mel.id}/role", {"role": "organiser"})
    link, deletion = await new_link(mel), ("POST", "/account/deletion", PROOF)
    await other.call(*deletion)
    await holder.call("POST", f"{link[0]}/check", link[1])
    await mel.call(*deletion)
    assert await holder.refusal("POST", *link) == "club.record_gone"
