from knockwood import Rules
from knockwood.bots.master import Lapses, Master
from tests.support.games import drawn_down_to, played, stacked

NINE_MELDED = "AS 2S 3S 7H 7D 7C 9C TC JC"


def choice(match, scores=(0, 0), bot=None):
    view = match.view(match.turn)._replace(scores=scores)
    return str((bot or Master()).choose(view))


def test_it_knocks_at_once_when_a_few_points_win_the_match():
    match = played(stacked(f"{NINE_MELDED} 5D", upcard="KH", stock="KD"), "pass", "pass", "draw")
    assert choice(match, scores=(97, 60)) == "knock KD"


def test_it_plays_on_for_gin_late_in_a_hand_when_an_undercut_would_lose_the_match():
    match = drawn_down_to(13, stacked(f"{NINE_MELDED} 9H")).play("draw")
    assert choice(match, scores=(40, 80)).startswith("discard")


def test_impatience_knocks_regardless():
    match = drawn_down_to(13, stacked(f"{NINE_MELDED} 9H")).play("draw")
    assert choice(match, bot=Master(Lapses(haste=0, impatience=50))).startswith("knock")


def test_it_takes_big_gin_unless_plain_gin_pays_more():
    for bonus, expected in (31, "big-gin"), (0, "knock"):
        rules = Rules(big_gin=True, big_gin_bonus=bonus)
        match = played(stacked(f"{NINE_MELDED} 4S", upcard="QC", rules=rules), "take")
        assert choice(match).startswith(expected)


def test_it_takes_the_fiftieth_card_for_gin():
    rules = Rules(fiftieth_card=True)
    match = stacked("2H 4H 6H 8H TH QH 3D 5D 9D JD", f"{NINE_MELDED} KH", last="QC", rules=rules)
    match = drawn_down_to(2, match)
    assert choice(match) == "take"
    assert choice(match.play("take")) == "knock KH"
