import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import knockwood
from knockwood import Match
from knockwood.bots.levels import LEVELS, UnknownLevelError, create_bot
from knockwood.bots.simple import Simple
from knockwood.game.cards import cards_in, mask_of
from knockwood.game.match import hand_in
from knockwood.game.melds import least_deadwood
from knockwood.game.rules import STANDARD
from knockwood.game.view import view_of
from tests.support.games import EVERY_KIND_OF_RULES, played, positions, stacked


def turns_of_one_hand(bot, rules, seed):
    match = Match(rules, seed=seed)
    while match.turn is not None:
        view = match.view(match.turn)
        move = bot.choose(view)
        yield view, move
        match = match.play(move)


def test_the_levels_run_from_weakest_to_strongest():
    assert list(LEVELS) == ["beginner", "casual", "club", "expert", "master"]
    ratings = [level.rating for level in LEVELS.values()]
    assert ratings == sorted(set(ratings))


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(UnknownLevelError, match=r"no level called wizard\. Choose from beginner"):
        create_bot("wizard")


@pytest.mark.parametrize("level", [*LEVELS, "simple"])
def test_every_bot_plays_legally_under_every_kind_of_rules(level):
    bot = Simple(1) if level == "simple" else create_bot(level, 1)
    for seed, rules in enumerate(EVERY_KIND_OF_RULES):
        assert all(move in view.legal for view, move in turns_of_one_hand(bot, rules, seed))


@pytest.mark.parametrize("level", LEVELS)
def test_changing_the_hidden_cards_never_changes_a_move(level):
    chance = random.Random(1)
    turns = [match for match in positions(STANDARD, seed=2) if match.turn is not None]
    for match in turns[::9]:
        hand, seat = hand_in(match), match.turn
        shown = mask_of(step.card for step in hand.seen[seat] if step.action == "take")
        theirs = hand.held[1 - seat]
        hidden = [*cards_in(theirs & ~shown), *hand.stock]
        chance.shuffle(hidden)
        stock, dealt = hidden[: len(hand.stock)], hidden[len(hand.stock) :]
        held = {seat: hand.held[seat], 1 - seat: theirs & shown | mask_of(dealt)}
        other = hand._replace(held=(held[0], held[1]), stock=tuple(stock))
        moves = [
            create_bot(level, 7).choose(view_of(deal, seat, match.scores, in_play=True))
            for deal in (hand, other)
        ]
        assert moves[0] == moves[1]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_gin(level):
    match = stacked("AS 2S 3S 7H 7D 7C 9C TC JC KH", upcard="QC")
    bot = create_bot(level, 1)
    assert str(bot.choose(match.view(0))) == "take"
    assert str(bot.choose(played(match, "take").view(0))) == "knock KH"


@pytest.mark.parametrize("level", ["beginner", "casual", "club"])
def test_weak_levels_never_break_a_meld_while_they_hold_deadwood(level):
    for seed in range(10):
        for view, move in turns_of_one_hand(create_bot(level, seed), STANDARD, seed):
            if move.action == "discard":
                left = least_deadwood((view.hand - move.card).mask)
                assert left <= least_deadwood(view.hand.mask)


def test_master_plays_from_a_zip_with_only_the_standard_library(tmp_path):
    package, archive = Path(knockwood.__file__).parent, tmp_path / "engine.zip"
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("knockwood/__init__.py", "")
        for path in [*package.glob("game/*.*"), *package.glob("bots/*.*")]:
            files.write(path, path.relative_to(package.parent))
    script = f"""
import sys; sys.path.insert(0, {str(archive)!r})
from knockwood.bots.levels import create_bot
from knockwood.game.match import Match
match = Match(seed=1)
print(create_bot("master").choose(match.view(match.turn)))
"""
    done = subprocess.run([sys.executable, "-IS", "-c", script], capture_output=True, text=True)
    assert done.stdout.strip() in ("take", "pass"), done.stderr
    assert (package / "bots" / "master.json").stat().st_size <= 1_000_000
