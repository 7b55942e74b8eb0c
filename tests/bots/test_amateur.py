from dataclasses import replace

from knockwood.bots.amateur import Amateur, Habits
from tests.support.games import drawn_down_to, played, stacked

SOUND = Habits(memory=52, hope=1, caution=0, haste=0, late_knock=10)


def choice(match, **habits):
    return str(Amateur(replace(SOUND, **habits), seed=1).choose(match.view(match.turn)))


def test_too_much_hope_holds_a_high_pair():
    match = played(stacked("AS 2S 3S 7H 7D KH KC 2D 4C AH", upcard="7C"), "take")
    assert choice(match).startswith("discard K")
    assert choice(match, hope=4) == "discard 4C"


def test_a_short_memory_waits_for_dead_cards():
    match = stacked("AS 2S 3S 7H 7D 7C KH KC 9D 2C", upcard="KS", stock="KD QS 4H")
    match = played(match, "pass", "pass", "draw", "discard KD", "draw", "discard QS", "draw")
    assert choice(match, hope=1.5).startswith("discard K")
    assert choice(match, hope=1.5, memory=1) == "discard 9D"


def test_caution_does_not_feed_a_pickup():
    match = stacked("AS 2S 3S 7H 7D 7C KH 9D 2C 4D", "KD KC 5S 6S 8S 2H 3H 5C 6C QS", "KS", "AH")
    match = played(match, "pass", "take", "discard QS", "draw")
    assert choice(match) == "discard KH"
    assert choice(match, caution=3) == "discard 9D"


def test_a_wary_player_does_not_knock_late_with_much_deadwood():
    match = drawn_down_to(13, stacked("AS 2S 3S 7H 7D 7C 9C TC JC 8D")).play("draw")
    assert choice(match).startswith("knock")
    assert choice(match, late_knock=0).startswith("discard")
