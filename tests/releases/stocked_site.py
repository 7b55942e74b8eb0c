"""A site with some of everything in it, to be frozen with a release."""

from knockwood.server.shop.items import ITEMS
from knockwood.table.saved_match import saved
from tests.support import challenges, events, people, study
from tests.support.admins import make_admin
from tests.support.bots import new_bot
from tests.support.clubs import join
from tests.support.folding import fold_now
from tests.support.practice import finished
from tests.support.site import deal, play_out

ACCOUNT = {"name": "Keeper", "password": "kept for every release"}


async def stock(site):
    """Gives the keeper's answers that no passing of time will change, and what to carry on with."""
    keeper, friend, rival = [await _account(site, name) for name in ("Keeper", "Friend", "Rival")]
    paths = await _matches_and_coins(site, keeper)
    paths += await _club(site, keeper, friend)
    paths += await _people(keeper, friend, rival)
    paths += await _administration(keeper)
    await study.send_answers(keeper, study.answer())
    await study.reviewed(keeper)
    bot = await new_bot(keeper)
    paths += "/me/puzzle-answers", "/me/bots"

    slow = await deal(*await challenges.seated(friend, rival, pace="3d", rules={"target": 1}))
    unfinished = await keeper.practise()
    await unfinished.play_until(lambda update: update["own"] and update["own"]["discards"])
    answers = {path: await keeper.call("GET", path) for path in [*paths, "/me/matches/live"]}
    for answer in answers.values():
        if "now" in answer:
            del answer["now"]
    return answers, {"bot_token": bot.token, "slow_match": slow[0].match}


async def _account(site, name):
    player = await site.guest()
    await player.call("POST", "/account", {**ACCOUNT, "name": name})
    return player


async def _matches_and_coins(site, keeper):
    seats = await site.ranked_pair(players=[keeper, await site.guest()])
    await seats[0].send(type="chat", kind="reaction", content="Good luck!")
    await play_out(*seats)
    await fold_now(site)
    hollywood = await keeper.practise(target=30, hollywood=True)
    await play_out(hollywood)
    await keeper.call("POST", "/me/matches/offline", saved(finished()))
    item = min((item for item in ITEMS.values() if item.price), key=lambda item: item.price)
    for path in f"/me/items/{item.id}", f"/me/outfit/{item.id}", f"/matches/{seats[0].match}/share":
        await keeper.call("PUT", path)
    player, ranked = f"/players/{keeper.id}", f"/matches/{seats[0].match}"
    return [
        *(player, f"{player}/statistics", f"{player}/matches", "/me/items", "/me/wallet/entries"),
        *(f"{ranked}/record", f"{ranked}/chat", f"/matches/{hollywood.match}/record"),
    ]


async def _club(site, keeper, friend):
    """With a finished round robin: one pairing played online, and two with real cards."""
    event = await events.hold(
        site, club=True, organiser=keeper, format="round_robin", rules={"target": 1}
    )
    await join(friend, event.club)
    for player in keeper, friend:
        await event.enter(player)
    await event.add_on_paper("Visitor")
    for _ in range(3):
        await event.until(lambda seen: seen["stage"] != "playing")
        for pairing in await event.start():
            if pairing["match_id"]:
                await play_out(*await event.seats(pairing))
            elif not pairing["result"]:
                await event.decide(pairing, points=[100, 40])
    await event.until(lambda seen: seen["stage"] == "finished")
    return [event.path, f"{event.path}/log", f"/clubs/{event.club['id']}/events", "/clubs"]


async def _people(keeper, friend, rival):
    await people.follow(keeper, friend)
    await people.choose(keeper, watch="followed")
    await keeper.call("PUT", f"/me/blocks/{rival.id}")
    await keeper.call("PUT", "/me/push/muted/turn")
    return ["/me/follows", "/me/privacy", "/me/blocks", "/me/push"]


async def _administration(keeper):
    await make_admin(keeper)
    await keeper.call("PATCH", "/admin/site", {"name": "The Kept Site", "notice": "Still here."})
    return ["/site", "/admin/log"]
