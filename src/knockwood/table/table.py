"""A match and its two seats. Each accepted command gives the next `Table`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from knockwood.game.match import Match, match_from, next_dealer
from knockwood.game.moves import Move
from knockwood.game.rules import Rules
from knockwood.game.shuffle import Shuffle, commitment
from knockwood.table.aid import Aid
from knockwood.table.clock import TIMEOUTS_TO_FORFEIT, Clock, TimeControl, move_on_timeout
from knockwood.table.commands import Command, RefusedCommandError
from knockwood.table.handshake import HANDSHAKE_MS, Handshake
from knockwood.table.messages import Ending, Stage
from knockwood.table.pace import SILENCE_TO_CLAIM, Pace, is_slow
from knockwood.table.pairs import with_seat
from knockwood.table.rulings import RULINGS, after_last_hand, ruled


@dataclass(frozen=True, repr=False)
class Setup:
    """What is fixed before the first command."""

    id: str
    rules: Rules
    secret: bytes
    seat_ids: tuple[str, str]
    bots: tuple[str | None, str | None] = (None, None)
    time_control: TimeControl | None = None
    opened_at: int = 0
    offers_aid: bool = True
    pace: Pace = "none"

    @cached_property
    def slow(self) -> bool:
        return is_slow(self.pace)

    @cached_property
    def commitment(self) -> str:
        return commitment(self.secret, self.id, self.rules, self.seat_ids)

    @cached_property
    def allows_aid(self) -> bool:
        """Never against a person or a clock, whatever the host offers."""
        return self.offers_aid and any(self.bots) and self.time_control is None


class Table(NamedTuple):
    setup: Setup
    handshake: Handshake
    clock: Clock | None
    waiting_since: int
    """When the shuffle, this turn or this showdown began."""
    seq: int = 0
    cards_seq: int = 0
    """The `seq` at which cards last moved. A move made without seeing that is stale."""
    match: Match | None = None
    ready: tuple[bool, bool] = (False, False)
    missed: tuple[int, Match] | None = None
    """In a slow match, a seat that was away when this hand was dealt, and how the last ended."""
    ending: Ending | None = None
    aid: Aid = Aid()
    last_hand: bool = False
    given_back: int = 0
    """All the time that `extend` has made good."""
    last: Command | None = None
    """The last command as it should be stored: a knock spells out its layout."""

    @classmethod
    def open(cls, setup: Setup) -> "Table":
        people = tuple(seat for seat in (0, 1) if setup.bots[seat] is None)
        control = setup.time_control
        clock = Clock(control, (control.reserve, control.reserve)) if control else None
        return cls(setup, Handshake(people), clock, setup.opened_at)

    @classmethod
    def replay(cls, setup: Setup, commands: Iterable[Command]) -> "Table":
        table = cls.open(setup)
        for command in commands:
            table = table.apply(command)
        return table

    @property
    def stage(self) -> Stage:
        if self.ending:
            return "over"
        if self.match is None:
            return "shuffling"
        return "showdown" if self.match.turn is None else "playing"

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.match else None

    @property
    def awaiting(self) -> list[int]:
        """The seats that the match is waiting for."""
        if self.ending:
            return []
        if self.match is None:
            return self.handshake.awaiting
        if (turn := self.match.turn) is not None:
            return [turn]
        if self.setup.slow:
            # Only whoever moves first in the next hand, so that no turn is spent on a mere click.
            dealer = next_dealer(self.setup.rules, self.match.hands[-1])
            return [dealer if self.setup.bots[1 - dealer] else 1 - dealer]
        return [seat for seat in (0, 1) if not self.ready[seat]]

    @property
    def deadline(self) -> int | None:
        """When the host should send `timeout`, if ever. For a slow match, see deadlines.py."""
        clock, turn = self.clock, self.turn
        if clock and turn is not None and not self.ending:
            return self.waiting_since + clock.control.turn + clock.reserves[turn]
        stage = self.stage
        if stage == "shuffling" and not self.setup.slow:
            # With no clock and nobody here, there is no reason to deal without them.
            hurried = clock is not None or any(self.handshake.pledges)
            wait = HANDSHAKE_MS if self.handshake.contributors else 0
            return self.waiting_since + wait if hurried else None
        if clock is None or stage == "over":
            return None
        return self.waiting_since + clock.control.between_hands

    def apply(self, command: Command) -> "Table":
        """The table after `command`. A refusal raises `KnockwoodError`."""
        if self.ending:
            raise RefusedCommandError("match.over", "The match is over.")
        word, _, argument = " ".join(command.text.split()).partition(" ")
        word = word.lower()
        if command.seat is None:
            table, text = self._from_host(word, argument, command)
        else:
            table, text = self._from_seat(command.seat, word, argument, command)
        if table.last_hand:
            table = after_last_hand(table)
        seq = self.seq + 1
        cards_seq = self.cards_seq if table.match is self.match else seq
        last = Command(command.seat, text, command.at)
        return table._replace(seq=seq, cards_seq=cards_seq, last=last)

    def _from_seat(
        self, seat: int, word: str, argument: str, command: Command
    ) -> tuple["Table", str]:
        if self.match is None:
            table = self._before_the_deal(seat, word, argument, command.at)
            return table, f"{word} {argument.lower()}".strip()
        if word in ("pledge", "contribute", "waive", "abort"):
            raise RefusedCommandError("table.dealt", "The cards have been dealt.")
        if word == "resign" and not argument:
            return self._replace(match=self.match.resign(seat), ending="resigned"), word
        if command.seen is not None and command.seen < self.cards_seq:
            raise RefusedCommandError("table.stale", "The table has moved on since that move.")
        if word == "ready" and not argument:
            return self._ready(self.match, seat, command.at), word
        if word == "claim" and not argument:
            return self._claimed(self.match, seat, command.at), word
        if word in ("hint", "undo") and not argument:
            return self._aided(seat, word), word
        table, text = self._play(seat, Move.parse(command.text), command.at)
        if self.setup.allows_aid and table.match:
            by_player = not self.setup.bots[seat]
            table = table._replace(aid=self.aid.after_move(self.match, table.match, by_player))
        if table.clock and table.clock.timeouts[seat] and table.turn != seat:
            table = table._replace(clock=table.clock.after_turn_in_time(seat))
        return table, text

    def _aided(self, seat: int, word: str) -> "Table":
        if not self.setup.allows_aid or self.setup.bots[seat]:
            raise RefusedCommandError("aid.practice_only", "Hints and undo are for practice only.")
        if word == "undo":
            aid, match = self.aid.undone()
            return self._replace(aid=aid, match=match)
        if self.turn != seat:
            raise RefusedCommandError("move.not_your_turn", "It is not your turn.")
        return self._replace(aid=self.aid._replace(hints=self.aid.hints + 1))

    def _claimed(self, match: Match, seat: int, at: int) -> "Table":
        if self.clock or self.setup.slow or any(self.setup.bots):
            message = "Only a match against a person, with no clock, can be claimed."
            raise RefusedCommandError("claim.not_offered", message)
        assert self.last is not None
        if seat in self.awaiting or at < self.last.at + SILENCE_TO_CLAIM:
            message = "You can claim the match once it has waited 30 days for your opponent."
            raise RefusedCommandError("claim.early", message)
        return self._forfeited(match, 1 - seat)

    def _forfeited(self, match: Match, seat: int) -> "Table":
        return self._replace(match=match.resign(seat), ending="forfeit")

    def _before_the_deal(self, seat: int, word: str, argument: str, at: int) -> "Table":
        if word in ("abort", "resign") and not argument:
            return self._replace(ending="aborted")
        if word == "pledge":
            return self._replace(handshake=self.handshake.pledged(seat, argument), waiting_since=at)
        if word == "contribute":
            handshake = self.handshake.contributed(seat, argument)
        elif word == "waive" and not argument and self.setup.slow:
            handshake = self.handshake.waived_by(seat)
        else:
            raise RefusedCommandError("table.shuffling", "The cards have not been dealt yet.")
        table = self._replace(handshake=handshake)
        return table if handshake.awaiting else table._first_deal(at)

    def _from_host(self, word: str, argument: str, command: Command) -> tuple["Table", str]:
        if word == "extend":
            since, given = self.waiting_since + int(argument), self.given_back + int(argument)
            return self._replace(waiting_since=since, given_back=given), command.text
        if word not in ("timeout", *RULINGS):
            raise RefusedCommandError(
                "table.unknown", f"The host cannot send “{word}”.", params={"given": word}
            )
        if command.seen not in (None, self.seq):
            raise RefusedCommandError(
                "table.stale",
                "A command arrived before the timeout.",
                key="table.timeout_overtaken",
            )
        if word in RULINGS:
            return ruled(self, word, argument), command.text
        if self.setup.slow and self.match:
            return self._forfeited(self.match, self.awaiting[0]), word
        if self.setup.slow:
            return self._replace(ending="aborted"), word
        if self.match is None:
            return self._first_deal(command.at), word
        if self.match.turn is None:
            return self._dealt(self.match.next_hand(), command.at), word
        return self._turn_timed_out(self.match, self.match.turn, argument, command.at)

    def _turn_timed_out(
        self, match: Match, seat: int, stored_moves: str, at: int
    ) -> tuple["Table", str]:
        if self.clock is None:
            raise RefusedCommandError("table.no_clock", "This match has no clock.")
        clock = self.clock.after_timeout(seat)
        table = self._replace(clock=clock)
        # A stored timeout that has moves was no forfeit, however timeouts were counted then.
        if clock.timeouts[seat] >= TIMEOUTS_TO_FORFEIT and not stored_moves:
            return table._forfeited(match, seat), "timeout"
        # The moves are stored with the timeout, so that a replay never has to choose them again.
        stored = [Move.parse(text) for text in stored_moves.split(";") if text]
        made = []
        while table.match and table.match.turn == seat:
            move = stored.pop(0) if stored else move_on_timeout(table.match.view(seat))
            table, text = table._play(seat, move, at)
            made.append(text)
        return table, f"timeout {'; '.join(made)}"

    def _play(self, seat: int, move: Move, at: int) -> tuple["Table", str]:
        assert self.match is not None
        match = self.match.play(move, seat)
        if match.turn == seat:
            return self._replace(match=match), str(move)
        if move.action == "knock" and (showdown := match.hands[-1].showdown):
            move = Move("knock", move.card, showdown.knocker.melds)
        first_bot, second_bot = self.setup.bots
        return self._replace(
            match=match,
            clock=self.clock and self.clock.after_turn(seat, at - self.waiting_since),
            waiting_since=at,
            ready=(bool(first_bot), bool(second_bot)) if match.turn is None else self.ready,
            ending="target" if match.is_over else None,
        ), str(move)

    def _ready(self, match: Match, seat: int, at: int) -> "Table":
        if match.turn is not None:
            raise RefusedCommandError("match.hand_in_play", "This hand is still being played.")
        if self.ready[seat]:
            raise RefusedCommandError("table.ready", "You are ready: waiting for your opponent.")
        ready = with_seat(self.ready, seat, True)
        if self.setup.slow and seat in self.awaiting:
            # The deal and the first move share one turn's time.
            table = self._dealt(match.next_hand(), self.waiting_since)
            return table._replace(missed=None if all(ready) else (1 - seat, match))
        return self._dealt(match.next_hand(), at) if all(ready) else self._replace(ready=ready)

    def _first_deal(self, at: int) -> "Table":
        shuffle = Shuffle(self.setup.secret, self.handshake.contributed_bytes)
        return self._dealt(match_from(self.setup.rules, shuffle), at)

    def _dealt(self, match: Match, at: int) -> "Table":
        dealing = self.clock.control.dealing if self.clock else 0
        return self._replace(match=match, ready=(False, False), waiting_since=at + dealing)
