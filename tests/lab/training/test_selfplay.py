import numpy as np
import pytest

from knockwood.lab.training.selfplay import DECISION, OPTION, Batch, find_returns


def test_returns_change_sign_between_seats_and_stop_at_the_end_of_a_hand():
    # Seat 0 draws and discards, seat 1 picks the better of two options, and a new hand starts.
    options = np.zeros(5, OPTION).view(np.recarray)
    options["played"] = options["preferred"] = [1, 1, 0.5, 0.5, 1]
    options["ends_hand"] = [False, False, True, False, False]
    options["values"][:, 0] = [0.1, 0.2, 1.0, 0.6, 9.0]
    decisions = np.zeros((4, 1), DECISION).view(np.recarray)
    decisions["seat"][:, 0], decisions["count"][:, 0] = [0, 0, 1, 0], [1, 1, 2, 1]
    decisions["first"][:, 0] = decisions["chosen"][:, 0] = [0, 1, 2, 4]
    returns = find_returns(Batch(decisions, options, np.zeros(0)), carry=0.5)
    assert returns[:, 0, 0] == pytest.approx([0.2 + 0.5 * (-0.8 - 0.2), -0.8, 1.0, 9.0])
