import numpy as np

from knockwood.lab.training.stakes import solve_win_chances


def test_win_chances_are_those_of_a_race_of_fair_coins():
    every_hand_scores_two = np.array([0, 0, 1], np.float32)
    chances = solve_win_chances(every_hand_scores_two)
    assert chances[2, 2] == chances[1, 2] == 0.5
    assert chances[2, 6] == 7 / 8
    assert np.allclose(chances[1:, 1:] + chances[1:, 1:].T, 1)
