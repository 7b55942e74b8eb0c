import hashlib
from pathlib import Path

import numba
import pytest

import knockwood
from knockwood.bots import master
from knockwood.bots.position import position_of
from knockwood.lab import compiled
from knockwood.lab.training import jit
from knockwood.lab.training.survey import survey
from tests.support.games import EVERY_KIND_OF_RULES, positions


@pytest.fixture
def training(cache, monkeypatch):
    """Keeps the machine code until its sources change. numba itself watches only one file."""
    package, digest = Path(knockwood.__file__).parent, hashlib.sha256()
    for part in "game", "bots", "lab/training":
        for file in sorted((package / part).rglob("*.py")):
            digest.update(file.read_bytes())
    folder = cache.mkdir("numba") / digest.hexdigest()
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(folder))
    jit.compiled(survey).enable_caching()


def test_the_compiled_policy_scores_every_candidate_as_the_plain_one_does(training):
    for seed, rules in enumerate(EVERY_KIND_OF_RULES):
        turns = [match for match in positions(rules, seed, most_hands=3) if match.turn is not None]
        for match in turns[::3]:
            position = position_of(match.view(match.turn))
            expected = [pytest.approx(each, abs=1e-3) for each in master.score_candidates(position)]
            assert compiled.score_candidates(position) == expected
