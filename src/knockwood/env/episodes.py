"""One hand or one match, as both environments play it."""

from typing import Final, Literal, TypeAlias, get_args

from knockwood.env.observations import Observation, Observer
from knockwood.game.errors import KnockwoodError
from knockwood.game.match import Match
from knockwood.game.moves import Move
from knockwood.game.rules import Rules, parse_rules

Length: TypeAlias = Literal["hand", "match"]
RENDER_MODES: Final = ["ansi", "human"]

# Seats that never knock would otherwise play one match for ever.
_MOST_VOIDS_IN_A_ROW: Final = 50


class Episode:
    match: Match

    def __init__(self, match: Match, length: Length) -> None:
        if match.turn is None:
            raise KnockwoodError("env.no_turn", "An episode starts with a seat to move.")
        self.length = length
        self.terminated = self.truncated = False
        self.rewards = 0.0, 0.0
        """By seat. Only the end has any."""
        self._voids = 0
        self._begin_hand(match)

    def observe(self, seat: int) -> Observation:
        return self._observers[seat].observe(self.match.view(seat))

    def play(self, move: Move) -> int | None:
        """The seat to move next, or None at the end. An illegal move changes nothing."""
        self.match = self.match.play(move)
        turn = self.match.turn
        return self._end_hand() if turn is None else turn

    def render(self, seat: int, mode: str | None) -> str | None:
        text = f"Seat {seat}: {self.match.view(seat)}"
        if mode == "human":
            print(text)
        return text if mode == "ansi" else None

    def _begin_hand(self, match: Match) -> None:
        self.match = match
        self._observers = Observer(match.view(0)), Observer(match.view(1))

    def _end_hand(self) -> int | None:
        hand, result = self.match.hands[-1], self.match.result
        self._voids = self._voids + 1 if hand.void else 0
        if self.length == "hand":
            self._terminate(hand.winner, hand.points)
        elif result:
            self._terminate(result.winner, 1)
        elif self._voids >= _MOST_VOIDS_IN_A_ROW:
            self.truncated = True
        else:
            self._begin_hand(self.match.next_hand())
        return self.match.turn

    def _terminate(self, winner: int | None, stake: int) -> None:
        first = -stake if winner else stake
        self.terminated, self.rewards = True, (float(first), float(-first))


def checked_rules(rules: Rules | str, episode: Length, render_mode: str | None) -> Rules:
    """Checks what both environments are given."""
    if episode not in get_args(Length):
        raise KnockwoodError("env.episode", f"An episode is 'hand' or 'match', not {episode!r}.")
    if render_mode not in (None, *RENDER_MODES):
        cause = f"The render modes are 'ansi' and 'human', not {render_mode!r}."
        raise KnockwoodError("env.render_mode", cause)
    return parse_rules(rules) if isinstance(rules, str) else rules


def episode_over() -> KnockwoodError:
    return KnockwoodError("env.over", "No episode is in play. Call reset().")
