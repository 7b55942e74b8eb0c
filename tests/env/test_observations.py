import pytest
from gymnasium.utils.env_checker import data_equivalence

from knockwood import Rules, match_from_deal, parse_cards, sample_match
from knockwood.env import action_of, env, observation_of
from knockwood.game.cards import DECK, Cards
from tests.support.games import HOUSE_RULES, played, positions

SOUTH, NORTH = "AS 2S 3S 7H 7D 7C 9C TC QD KH", "4H 5H 6H 2D 8S 8D 9S JD QS KS"


def rows_of(values):
    return [Cards.of(*(c for c in DECK if row[c])) for row in values[:416].reshape(8, 52)]


def test_each_number_is_what_the_docs_say():
    rules = Rules.preset("oklahoma")
    match = match_from_deal((SOUTH, NORTH), "4S", "2C 3D", rules=rules, scores=(30, 75))
    match = played(match, "take", "discard KH", "take", "discard QS", "draw", "discard QD")
    match = played(match, "draw", "discard KS")
    values = observation_of(match.view(0))["observation"]
    assert rows_of(values) == [
        parse_cards(cards)
        for cards in (
            *("AS 2S 3S 4S 7H 7D 7C 9C TC 2C", "KS", "QS QD KS"),
            *("4S", "KH", "KH QD", "QS KS", "QD"),
        )
    ]
    assert list(values[416:]) == pytest.approx([29 / 31, 0.4, 1, 0, 0.2, 0.5, 0, 0, 1, 0, 0, 0, 0])

    after = observation_of(played(match, "take", "discard 4S", "take", "discard KH").view(0))
    assert rows_of(after["observation"])[2:5] == [
        parse_cards(cards) for cards in ("QS QD KH", "KS", "4S")
    ]


def test_hidden_cards_change_no_observation():
    one, other, differed = env(), env(), 0
    for seed, match in enumerate(positions(HOUSE_RULES, seed=1, most_hands=2)):
        for seat, agent in enumerate(one.possible_agents if match.turn is not None else ()):
            twin = sample_match(match.view(seat), seed=seed)
            one.reset(options={"match": match})
            other.reset(options={"match": twin})
            assert data_equivalence(one.observe(agent), other.observe(agent), exact=True)
            assert one.observation_space(agent).contains(one.observe(agent))
            differed += twin.view(1 - seat).hand != match.view(1 - seat).hand
    assert differed > 100


def test_the_opponents_draws_stay_hidden_as_a_hand_goes_on():
    seen = []
    for north, stock in (NORTH, "2C 3D"), (NORTH.replace("2D", "3D"), "2C 2D"):
        game = env()
        game.reset(options={"match": match_from_deal((SOUTH, north), "JC", stock)})
        seen.append([])
        for move in "pass", "pass", "draw", "discard KH", "draw", "discard KS":
            game.step(action_of(move))
            seen[-1].append(game.observe("player_0"))
    assert data_equivalence(*seen, exact=True)
    assert not data_equivalence(seen[0][0], seen[0][-1])
