from knockwood import Rules
from knockwood.table.authorship import moves_not_own
from knockwood.table.clock import TimeControl
from knockwood.table.commands import Command
from knockwood.table.table import Setup, Table

CLOCKED = Setup("match", Rules(), b"secret", ("a", "b"), time_control=TimeControl())
PRACTICE = Setup("match", Rules(), b"secret", ("a", "b"), bots=(None, "club"))
TIMEOUT = Command(None, "timeout")


def test_the_clock_makes_a_whole_turn_and_only_for_the_seat_that_ran_out():
    first = Table.replay(CLOCKED, [TIMEOUT]).turn
    commands = [TIMEOUT, TIMEOUT, Command(1 - first, "pass"), TIMEOUT, Command(1 - first, "draw")]
    assert moves_not_own(CLOCKED, commands, first) == {(1, 0), (1, 2), (1, 3)}
    assert moves_not_own(CLOCKED, commands, 1 - first) == set()


def test_a_hint_covers_one_position_however_the_player_comes_back_to_it():
    bot_opens = Table.replay(PRACTICE, [TIMEOUT]).turn == 1
    opening = [TIMEOUT, *[Command(1, "pass")] * bot_opens]

    def steps(*texts):
        commands = [*opening, *(Command(0, text) for text in texts)]
        return {step - bot_opens for _, step in moves_not_own(PRACTICE, commands, 0)}

    held = Table.replay(PRACTICE, opening).match.view(0).hand
    discard = f"discard {next(iter(held))}"
    assert steps("take", discard) == set()
    assert steps("hint", "hint", "take", discard) == {0}
    assert steps("take", "hint", "undo", "take", discard) == {1}
    assert steps("take", "hint", "undo", "pass") == set()
