import pytest

from knockwood.game.errors import IllegalMoveError
from knockwood.server.runtime import refusals
from knockwood.server.web.statuses import response_to, status_of


@pytest.mark.parametrize("reason", refusals.RefusalError.__subclasses__())
def test_each_reason_has_a_status_of_its_own(reason):
    others = set(refusals.RefusalError.__subclasses__()) - {reason} | {refusals.RefusalError}
    assert status_of(reason("a", "b")) not in {status_of(other("a", "b")) for other in others}


def test_the_games_own_refusals_are_bad_input_and_a_wait_is_a_header():
    assert response_to(IllegalMoveError("move.wrong", "No.")).status_code == 422
    answer = response_to(refusals.TooManyError("rate.limited", "Wait.", retry_after=7))
    assert (answer.status_code, answer.headers["Retry-After"]) == (429, "7")
