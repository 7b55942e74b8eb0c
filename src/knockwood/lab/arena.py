"""Seat-swapped pairs of matches on the same deals, spread over the machine's cores."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from multiprocessing.util import Finalize
from typing import Final, TypeAlias

from knockwood.game.match import Match
from knockwood.game.rules import STANDARD, Rules
from knockwood.lab.players import Player, check_player
from knockwood.lab.referee import Played, play_match

Pair: TypeAlias = tuple[Played, Played]
SIDES: Final = "AB"


@dataclass(frozen=True)
class Contest:
    names: tuple[str, str]
    rules: Rules = STANDARD
    seed: int = 0
    move_seconds: float = 10.0
    recorded: bool = False


def play_pairs(contest: Contest, pairs: int, jobs: int | None = None) -> Iterator[Pair]:
    """The pairs in order. They come out the same however many `jobs` play them."""
    for name, side in zip(contest.names, SIDES, strict=True):
        check_player(name, side)
    jobs = min(jobs or _core_count(), pairs)
    if jobs > 1:
        return _play_in_workers(contest, pairs, jobs)
    return _play_here(contest, pairs)


def _play_here(contest: Contest, pairs: int) -> Iterator[Pair]:
    players = _players_of(contest)
    try:
        for number in range(pairs):
            yield _play_pair(contest, players, number)
    finally:
        _stop(players)


def _play_pair(contest: Contest, players: list[Player], number: int) -> Pair:
    deal = Match(contest.rules, seed=f"arena {contest.seed} {number}")
    results = []
    for seated in players, players[::-1]:
        # Dice go with the seat, like the cards, so that a bot ties with itself exactly.
        first, second = (player.strategy(2 * number + seat) for seat, player in enumerate(seated))
        names = seated[0].name, seated[1].name
        played = play_match(deal, (first, second), names if contest.recorded else None)
        if played.forfeit and played.winner is not None:
            seated[1 - played.winner].stop()
        results.append(played)
    return results[0], results[1]


def _players_of(contest: Contest) -> list[Player]:
    sides = zip(contest.names, SIDES, strict=True)
    return [Player(name, side, contest.move_seconds) for name, side in sides]


def _stop(players: list[Player]) -> None:
    for player in players:
        player.stop()


def _play_in_workers(contest: Contest, pairs: int, jobs: int) -> Iterator[Pair]:
    context = multiprocessing.get_context("spawn")
    with context.Pool(jobs, _start_worker, (contest,)) as pool:
        yield from pool.imap(partial(_play_in_worker, contest), range(pairs))
        pool.close()
        pool.join()


# A worker keeps its players from one pair to the next, so that a program starts only once.
_worker_players: list[Player] = []


def _start_worker(contest: Contest) -> None:
    _worker_players.extend(_players_of(contest))
    Finalize(None, _stop, (_worker_players,), exitpriority=0)
    # On Ctrl-C the pool terminates its workers, and they must still stop their programs.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())


def _play_in_worker(contest: Contest, number: int) -> Pair:
    return _play_pair(contest, _worker_players, number)


def _core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
