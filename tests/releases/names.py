"""Every name that a program may rely on, in Python and on the command line."""

import inspect

from typer.main import get_command

import knockwood
import knockwood.env
from knockwood.cli.main import app

NOT_PROMISED = {f"Record.{field}" for field in ("concession", "cuts", "hands", "proof")}


def offered():
    library = (name for each in knockwood.__all__ for name in _of(each, getattr(knockwood, each)))
    env = knockwood.env
    learning = (name for each in env.__all__ for name in _of(f"env.{each}", getattr(env, each)))
    return sorted({*library, *learning, *_of_command("knockwood", get_command(app))} - NOT_PROMISED)


def _of(name, thing):
    yield name
    if inspect.isfunction(thing) or inspect.ismethod(thing) or thing is knockwood.Rules:
        yield from _arguments(name, thing)
    if inspect.isclass(thing):
        own = (base for base in thing.__mro__ if base.__module__.startswith("knockwood"))
        for member in {key for base in own for key in vars(base) if not key.startswith("_")}:
            yield from _of(f"{name}.{member}", getattr(thing, member))
    if any(thing is each for each in (knockwood.Match, knockwood.Bot, knockwood.env.GymEnv)):
        yield from _arguments(name, thing)


def _arguments(name, function):
    parameters = inspect.signature(function).parameters.values()
    for place, each in enumerate(parameters):
        position = "" if each.kind == each.KEYWORD_ONLY else f" at {place}"
        yield f"{name}({each.name}{position})"
    needed = [each.name for each in parameters if each.default is each.empty]
    yield f"{name} needs only ({', '.join(needed)})"


def _of_command(name, command):
    yield name
    for parameter in command.params:
        yield from (f"{name} {flag}" for flag in [*parameter.opts, *parameter.secondary_opts])
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _of_command(f"{name} {word}", subcommand)
