from itertools import permutations

from knockwood.lab.ratings import fit_ratings


def test_the_fit_recovers_the_ratings_behind_the_results():
    truth = {"weak": 1320, "middling": 1500, "strong": 1650}
    wins = {
        (winner, loser): 1000 / (1 + 10 ** ((truth[loser] - truth[winner]) / 400))
        for winner, loser in permutations(truth, 2)
    }
    assert fit_ratings(wins, anchor="middling", at=1500) == truth
