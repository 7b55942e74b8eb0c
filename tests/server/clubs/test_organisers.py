"""Only organisers can run a club, and a club always has one."""

import asyncio

from sqlalchemy import update

from knockwood.server.clubs.succession import replace_banned_organisers
from knockwood.server.store.tables import players
from tests.support.accounts import ANN
from tests.support.clubs import account, add_on_paper, found, join, roles_seen_by, seen_by
from tests.support.guards import refusals, routes_tagged, routes_under

ORGANISER, MEMBER = {"role": "organiser"}, {"role": "member"}
CLUB = "/clubs/{club_id}"


async def ban(site, player, at=1):
    await site.execute(update(players).filter_by(id=player.id).values(banned_at=at))
    await replace_banned_organisers(site.parts)


async def test_each_organisers_route_refuses_everyone_else(site, olive, mel, club):
    rival = await account(site, "Rival")
    await found(rival, "Rivals")
    (mary,) = await add_on_paper(olive, club, "Mary")
    before = await seen_by(olive, club)
    routes = routes_tagged("organising", under=CLUB)
    bodies = {
        "edit_club": {"name": "Mine"},
        "set_member_role": ORGANISER,
        "add_paper_members": {"names": ["Eve"]},
        "rename_paper_member": {"name": "Eve"},
        "offer_record": {"player_id": mel.id},
    }
    ids = {"club_id": club["id"], "player_id": mel.id, "paper_id": mary}
    for visitor in await site.guest(), mel, rival:
        codes = await refusals(visitor, routes, bodies, **ids)
        assert codes == dict.fromkeys(routes, "club.organisers_only")
    codes = await refusals(await site.browser(), routes, bodies, **ids)
    assert codes == dict.fromkeys(routes, "session.missing")
    assert await seen_by(olive, club) == before


def test_these_are_all_the_changes_to_a_club_that_need_no_organiser():
    others = set(routes_under(CLUB)) - set(routes_tagged("organising"))
    assert {(method, path.removeprefix(CLUB)) for method, path in others if method != "GET"} == {
        ("PUT", "/membership"),
        ("DELETE", "/membership"),
        ("POST", "/offers/{paper_id}"),
        ("DELETE", "/offers/{paper_id}"),
        ("POST", "/records"),
        ("POST", "/records/check"),
    }


async def test_an_organiser_cannot_reach_another_clubs_members_through_their_own(
    site, olive, mel, club
):
    rival = await account(site, "Rival")
    own = f"/clubs/{(await found(rival, 'Rivals'))['id']}"
    (mary,) = await add_on_paper(olive, club, "Mary")
    await olive.call("POST", f"/clubs/{club['id']}/paper-members/{mary}/link")
    before = await seen_by(olive, club)
    for method, path, body in (
        ("PUT", f"members/{mel.id}/role", ORGANISER),
        ("PUT", f"paper-members/{mary}/name", {"name": "Eve"}),
        ("PUT", f"paper-members/{mary}/offer", {"player_id": rival.id}),
        ("POST", f"paper-members/{mary}/link", None),
    ):
        assert await rival.refusal(method, f"{own}/{path}", body) == "club.no_such_member"
    for path in f"members/{mel.id}", f"paper-members/{mary}/offer":
        await rival.call("DELETE", f"{own}/{path}")
    assert await seen_by(olive, club) == before


async def test_the_last_organiser_cannot_go_until_there_is_another(site, olive, mel, club, path):
    guest = await site.guest()
    await join(guest, club)
    for method, rest, body in (
        ("DELETE", "membership", None),
        ("DELETE", f"members/{olive.id}", None),
        ("PUT", f"members/{olive.id}/role", MEMBER),
    ):
        assert await olive.refusal(method, f"{path}/{rest}", body) == "club.last_organiser"
    promotion = "PUT", f"{path}/members/{guest.id}/role", ORGANISER
    assert await olive.refusal(*promotion) == "club.member_is_guest"

    await olive.call("PUT", f"{path}/members/{mel.id}/role", ORGANISER)
    both = await asyncio.gather(*(each.http.delete(f"{path}/membership") for each in (olive, mel)))
    assert sorted(each.status_code for each in both) == [204, 409]


async def test_a_deleted_organisers_club_passes_to_the_first_account_or_closes(site, olive, club):
    guest, first, second = await site.guest(), await account(site, "Zoe"), await account(site, "Al")
    for member in guest, first, second:
        await join(member, club)
    empty = await found(olive, "Empty")
    await add_on_paper(olive, empty, "Mary")
    await olive.call("POST", "/account/deletion", {"password": ANN["password"]})
    roles = [(await seen_by(each, club))["role"] for each in (guest, first, second)]
    assert roles == ["member", "organiser", "member"]
    assert [each["type"] for each in await first.call("GET", "/me/inbox")] == ["club_inherited"]
    assert await guest.refusal("GET", f"/clubs/{empty['id']}") == "club.closed"


async def test_a_banned_organisers_club_passes_on_or_waits_out_of_sight(site, olive, mel, club):
    await found(olive, "Alone")
    await ban(site, olive)
    assert await roles_seen_by(mel, club) == {"Mel": "organiser"}
    assert [each["name"] for each in await mel.call("GET", "/clubs")] == [club["name"]]
    await ban(site, olive, at=None)
    assert [each["role"] for each in await olive.call("GET", "/clubs")] == ["organiser"] * 2


async def test_a_guest_who_inherited_a_club_keeps_it_on_signing_in(site, olive, club):
    guest = await site.guest()
    await join(guest, club)
    await ban(site, olive)
    await join(await account(site, "Bo"), club)
    await join(await account(site, "Ann"), club)
    await guest.call("POST", "/session/sign-in", ANN)
    assert await roles_seen_by(guest, club) == {"Ann": "organiser", "Bo": "member"}
