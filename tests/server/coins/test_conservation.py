"""No coin is lost or made twice, whatever the order of events."""

import asyncio
import random
import tempfile
from collections import Counter
from contextlib import suppress

import httpx
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from sqlalchemy import update

from knockwood.server.lobby.matchmaker import make_matches
from knockwood.server.shop.items import ITEMS
from knockwood.server.store.tables import searches, seats, wallets
from tests.support.forking import run_forked
from tests.support.site import RunningSite, deal

PLAYERS = st.integers(0, 2)


class Economy(RuleBasedStateMachine):
    def __init__(self, database_url, happened):
        super().__init__()
        self.happened = happened
        self.folder = tempfile.TemporaryDirectory()
        self.runner = asyncio.Runner()
        self.site = RunningSite(
            database_url=database_url, data_dir=self.folder.name, bot_wait_seconds=0
        )
        self.runner.run(self.site.start())
        self.players = [self.runner.run(self.site.veteran()) for _ in range(3)]

    def teardown(self):
        self.runner.run(self.site.close())
        self.runner.close()
        self.folder.cleanup()

    def twice(self, who, method, path, body=None):
        """Everything is double-clicked, while the matchmaker runs."""

        async def requests():
            clicks = [self.players[who].http.request(method, path, json=body) for _ in range(2)]
            *answers, _ = await asyncio.gather(*clicks, make_matches(self.site.parts))
            await make_matches(self.site.parts)
            return answers

        for answer in self.runner.run(requests()):
            assert not answer.is_server_error, answer.text

    @rule(who=PLAYERS, item=st.sampled_from(sorted(ITEMS)))
    def buy(self, who, item):
        self.twice(who, "PUT", f"/me/items/{item}")

    @rule(who=PLAYERS)
    def claim_bonus(self, who):
        self.twice(who, "PUT", "/me/wallet/daily")

    @rule(who=PLAYERS, fee=st.sampled_from([50, 50, 200, 1000]), against_house=st.booleans())
    def enter(self, who, fee, against_house):
        self.twice(who, "PUT", "/stakes/search", {"fee": fee})
        if against_house:
            self.twice(who, "PUT", "/stakes/search/bot")

    @rule(who=PLAYERS)
    def cancel(self, who):
        self.twice(who, "DELETE", "/search")

    @rule()
    def nobody_comes(self):
        self.runner.run(self.site.execute(update(searches).values(started_at=0)))
        self.runner.run(make_matches(self.site.parts))

    @rule(after_the_deal=st.booleans())
    def end_matches(self, after_the_deal):
        async def end():
            for player in self.players:
                if match := (await player.call("GET", "/search"))["match"]:
                    seat = await player.sit(match)
                    seated = [shown["player_id"] for shown in seat.seating["players"]]
                    if after_the_deal:
                        others = [p for p in self.players if p.id in seated and p is not player]
                        await deal(seat, *[await other.sit(match) for other in others])
                    await seat.command("resign")
                    self.happened[seat.update["result"]["ending"]] += 1
            # The wait for quitting would keep everyone out for the rest of the run.
            await self.site.execute(update(seats).values(quit=False))

        self.runner.run(end())

    @rule()
    def restart(self):
        self.runner.run(self.site.restart())

    @invariant()
    def the_audit_passes(self):
        audit = self.runner.run(self.site.audit())
        assert audit.faults == []
        assert audit.issued == audit.in_wallets + audit.held


def test_the_ledger_balances_after_every_step(database_url, request):
    happened = Counter()

    def economy():
        url = database_url and request.getfixturevalue("postgres").migrated_database()
        return Economy(url, happened)

    run_state_machine_as_test(economy, settings=settings(max_examples=5, stateful_step_count=30))
    assert happened.total()


def admin_audit(server):
    flags = ["--data-dir", server.data_dir, "--database-url", server.settings["database_url"]]
    return run_forked("admin", "audit", *flags)


async def test_kill_9_in_mid_spending_keeps_what_was_acknowledged(
    database_url, start_server, tmp_path
):
    site = RunningSite(database_url=database_url, data_dir=tmp_path / "data-0")
    await site.start()
    players = [await site.veteran() for _ in range(6)]
    await site.stop()
    server = start_server(database_url=database_url or "", bot_wait_seconds=0)
    acknowledged, enough = [], asyncio.Event()

    async def spend(player):
        chance = random.Random(players.index(player))
        player.http.base_url = f"{server.url}/api/v1"
        with suppress(httpx.TransportError):
            for _ in range(500):
                await player.http.put("/stakes/search", json={"fee": 50})
                item = chance.choice(sorted(ITEMS))
                bought = await player.http.put(f"/me/items/{item}")
                acknowledged.append((player, item, bought.is_success))
                await player.http.delete("/search")
                if len(acknowledged) >= 20:
                    enough.set()

    spending = asyncio.gather(*map(spend, players))
    await enough.wait()
    server.kill()
    await spending
    server.start()

    checked = admin_audit(server)
    assert (checked.returncode, checked.stdout.splitlines()[-1]) == (0, "The ledger balances.")
    assert any(bought for *_, bought in acknowledged)
    for player, item, bought in acknowledged:
        assert not bought or item in (await player.call("GET", "/me/items"))["owned"]

    # And the audit can fail: a coin from nowhere is found.
    server.stop()
    await site.start()
    await site.execute(update(wallets).values(balance=wallets.c.balance + 1))
    await site.close()
    checked = admin_audit(server)
    assert checked.returncode == 1
    assert f"wallet:{players[0].id} has" in checked.stdout
