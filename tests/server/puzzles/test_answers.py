import asyncio

from knockwood.server.puzzles import answers
from tests.support.accounts import ANN
from tests.support.study import ANSWERS, answer, send_answers


async def test_an_answer_is_kept_once_and_the_one_given_first_stands(site):
    player, other = await site.guest(), await site.guest()
    first, second = answer(at=5, solved=False), answer(at=6)
    tomorrow = answer(at=7, day=20_001)
    await send_answers(player, second, second)
    await asyncio.gather(*(send_answers(player, tomorrow, second, first) for _ in range(3)))
    await send_answers(player, second)
    assert await player.call("GET", ANSWERS) == [first, tomorrow]
    assert await other.call("GET", ANSWERS) == []


async def test_a_guest_brings_their_answers_into_an_account(site):
    account, guest = await site.guest(), await site.guest()
    await account.call("POST", "/account", ANN)
    await send_answers(account, answer("a", at=1), answer("b", at=5))
    await send_answers(guest, answer("a", at=2), answer("b", at=3), answer("c", at=4))
    await guest.call("POST", "/session/sign-in", ANN)
    kept = [(each["puzzle"], each["at"]) for each in await account.call("GET", ANSWERS)]
    assert kept == [("a", 1), ("b", 3), ("c", 4)]


async def test_answers_are_refused_whole_if_they_are_another_players_or_malformed(site):
    player, other = await site.guest(), await site.guest()
    theirs = {"player": other.id, "answers": [answer()]}
    assert await player.refusal("POST", ANSWERS, theirs) == "puzzles.other_player"
    for wrong in {"day": 2**31}, {"at": -1}, {"move": "<b>"}, {"puzzle": "\0"}, {"rating": 10**9}:
        body = {"player": player.id, "answers": [answer("sound"), answer(**wrong)]}
        assert await player.refusal("POST", ANSWERS, body) == "request.invalid"
    assert await player.call("GET", ANSWERS) == []


async def test_past_the_limit_the_oldest_go_but_not_those_that_make_a_streak(site, monkeypatch):
    monkeypatch.setattr(answers, "MOST_ANSWERS", 3)
    player, other = await site.guest(), await site.guest()
    given = [answer(name, at=at, daily=name == "a") for at, name in enumerate("abcde")]
    await send_answers(other, given[1])
    await send_answers(player, *given)
    assert [each["puzzle"] for each in await player.call("GET", ANSWERS)] == list("ade")
    assert await other.call("GET", ANSWERS) == [given[1]]
