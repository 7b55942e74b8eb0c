"""Who may enter the arena: a level, `simple`, `module:Class` or `exec:COMMAND`."""

import importlib
import importlib.util
import os
import shlex
import shutil
import sys
import traceback
from pathlib import Path
from typing import Final

from knockwood.bots.levels import LEVELS, create_bot
from knockwood.bots.simple import Simple
from knockwood.bots.strategy import Strategy
from knockwood.game.errors import KnockwoodError
from knockwood.lab.process import ForfeitError, Process
from knockwood.lab.program import Program

BUILT_IN: Final = (*LEVELS, "simple")
_COMPILED: Final = ("expert-compiled", "master-compiled")
_EXEC: Final = "exec:"
CHECK: Final = "--check"


class PlayerError(KnockwoodError):
    """A player that cannot be found or started."""

    def __init__(self, message: str) -> None:
        super().__init__("arena.bad_player", message)


class Player:
    """One side of an arena run."""

    def __init__(self, name: str, side: str, move_seconds: float) -> None:
        self.name = name
        # Even a Python strategy gets a process of its own, where it cannot peek, hang or crash us.
        self._program = None
        if name not in BUILT_IN and name not in _COMPILED:
            self._program = Program(_command_for(name), side, move_seconds, advice_for(name))

    def strategy(self, seed: int) -> Strategy:
        """The strategy for one match."""
        return self._program or load_strategy(self.name, seed)

    def stop(self) -> None:
        if self._program:
            self._program.stop()


def advice_for(name: str) -> str:
    """For the author of a bot that stalls before its first answer."""
    if name.startswith(_EXEC):
        return (
            "It has never answered. A program must end each answer with a newline and flush its "
            "output, and one that is slow to start needs a longer --move-time."
        )
    return "It has never answered. A strategy that is slow to start needs a longer --move-time."


def check_player(name: str, side: str) -> None:
    """Refuse now what could only forfeit every match."""
    if ":" not in name:
        load_strategy(name, seed=0)
    elif not name.startswith(_EXEC):
        _check_strategy(name, side)
    elif not shutil.which(program := _command_for(name)[0]):
        raise PlayerError(f"There is no program called {program}, or it is not executable.")


def _check_strategy(name: str, side: str) -> None:
    # Not in this process, where it could write into the report.
    process = Process([*_command_for(name), CHECK], side)
    try:
        fault = process.ask("", seconds=None)
    except ForfeitError as error:
        fault = f"Could not create {name}. It {error}."
    finally:
        process.stop()
    if fault:
        raise PlayerError(fault)


def load_strategy(name: str, seed: int | None) -> Strategy:
    """Any player but a program, in this process."""
    if name == "simple":
        return Simple(seed)
    if name in LEVELS:
        return create_bot(name, seed)
    if name in _COMPILED:
        return _compiled_bot(name.removesuffix("-compiled"), seed)
    module, _, class_name = name.partition(":")
    if not module or not class_name or name.startswith(_EXEC):
        raise PlayerError(
            f"There is no player called {name}. Choose from {', '.join(BUILT_IN)}, "
            "or give module:Class or, in the arena or online, exec:COMMAND."
        )
    return _instance_of(module, class_name)


def _compiled_bot(level: str, seed: int | None) -> Strategy:
    if not importlib.util.find_spec("numba"):
        raise PlayerError(f"{level}-compiled needs numba: install Knockwood's `train` extra.")
    from knockwood.lab.compiled import score_candidates

    return create_bot(level, seed, scorer=score_candidates)


def _instance_of(module: str, class_name: str) -> Strategy:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        strategy: Strategy = getattr(importlib.import_module(module), class_name)()
    except (Exception, SystemExit) as error:
        if _is_from_its_code(error):
            traceback.print_exc()
        cause = f"{type(error).__name__}: {error}"
        raise PlayerError(f"Could not create {module}:{class_name}. {cause}") from error
    if not callable(getattr(strategy, "choose", None)):
        raise PlayerError(f"{module}:{class_name} has no choose(view) method.")
    return strategy


def _is_from_its_code(error: BaseException) -> bool:
    """Otherwise the name is wrong, and there is no line of the author's to show."""
    files = (frame.filename for frame in traceback.extract_tb(error.__traceback__))
    loaders = __file__, importlib.__file__, "<frozen "
    return isinstance(error, SyntaxError) or not all(file.startswith(loaders) for file in files)


def _command_for(name: str) -> list[str]:
    if not name.startswith(_EXEC):
        return [sys.executable, "-m", "knockwood.lab.host", name]
    try:
        command = shlex.split(name.removeprefix(_EXEC), posix=os.name == "posix")
    except ValueError as error:
        raise PlayerError(f"Could not read the command in {name}: {error}.") from error
    if not command:
        raise PlayerError("exec: needs a command, as in “exec:./my-bot”.")
    return command
