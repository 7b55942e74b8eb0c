from knockwood import Match
from knockwood.lab.referee import play_match


class NeverKnocks:
    def choose(self, view):
        return view.legal[0]


def test_a_match_that_nobody_would_ever_win_is_abandoned():
    played = play_match(Match(seed=1), (NeverKnocks(), NeverKnocks()))
    assert (played.winner, played.forfeit) == (None, None)
    assert all(hand.void for hand in played.hands)
