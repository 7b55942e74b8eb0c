"""The refusals and ids that Python can send a client, against the English catalogue.

web/catalogues/check.js holds the other languages to the English.
"""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pytest

from knockwood.bots.levels import LEVELS
from knockwood.server.app import REGISTRY
from knockwood.server.chat.messages import REACTIONS
from knockwood.server.matches.kinds import kinds_in
from knockwood.server.runtime.rate_limits import Limit

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src/knockwood"
# Only someone at a command line, or a programmer, sees these, and that stays English.
TERMINAL_SOURCES = ("cli/", "lab/", "record/proof.py", "server/operating/moderation.py")
TERMINAL_CODES = ("admin.", "deal.", "env.", "sample.", "serve.", "store.")
RATE_KEY = "f'rate.{limit.name.lower()}'"


class Sent(NamedTuple):
    key: str
    params: frozenset[str]
    place: str


def is_text(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def refusal_classes(trees):
    classes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    names = {"KnockwoodError"}
    while more := {c.name for c in classes if names & set(map(ast.unparse, c.bases))} - names:
        names |= more
    return names


def sent_by(call: ast.Call, classes: set[str], place: str) -> Iterator[Sent]:
    """A call makes a refusal if it names a refusal's class, or gives `key="some.key"`."""
    named = {keyword.arg: keyword.value for keyword in call.keywords}
    key = named.get("key")
    if ast.unparse(call.func).split(".")[-1] in classes:
        if isinstance(key, ast.Name | ast.Attribute):
            return  # It passes on a key that was written somewhere else.
        key = key or call.args[0]
    elif not (isinstance(key, ast.Constant) and "." in str(key.value)):
        return
    params = named.get("params", ast.Dict([], []))
    assert isinstance(params, ast.Dict), f"{place}: write `params` as a literal"
    names = frozenset(ast.literal_eval(name) for name in params.keys if name)
    if ast.unparse(key) == RATE_KEY:
        yield from (Sent(f"rate.{limit.name.lower()}", names, place) for limit in Limit)
        return
    assert is_text(key), f"{place}: write the code or the key as a literal"
    if not (text := ast.literal_eval(key)).startswith(TERMINAL_CODES):
        yield Sent(text, names, place)


def messages_under(prefix):
    return {
        key.removeprefix(prefix): message
        for file in (ROOT / "web/messages/en").glob("*.json")
        for key, message in json.loads(file.read_bytes()).items()
        if key.startswith(prefix)
    }


def parameters_of(message):
    """In ICU's syntax, braces alternate between a parameter and one of its branches."""
    depth, names = 0, set()
    for brace, name in re.findall(r"([{}])\s*(\w*)", message):
        depth += 1 if brace == "{" else -1
        if brace == "{" and depth % 2:
            names.add(name)
    return names


@pytest.fixture(scope="module")
def sent():
    files = {file.relative_to(SOURCE).as_posix(): file for file in SOURCE.rglob("*.py")}
    trees = {name: ast.parse(file.read_bytes()) for name, file in files.items()}
    classes = refusal_classes(trees.values())
    return [
        refusal
        for name, tree in trees.items()
        if not name.startswith(TERMINAL_SOURCES)
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        for refusal in sent_by(node, classes, f"{name}:{node.lineno}")
    ]


@pytest.fixture(scope="module")
def english():
    return {key: parameters_of(message) for key, message in messages_under("refusal.").items()}


def test_every_refusal_is_in_the_catalogue(sent, english):
    assert {each.key: each.place for each in sent if each.key not in english} == {}


def test_the_catalogue_has_no_refusal_that_is_never_sent(sent, english):
    assert english.keys() - {each.key for each in sent} == set()


def test_each_refusal_has_the_parameters_of_its_sentence(sent, english):
    assert [each for each in sent if each.params != english.get(each.key, each.params)] == []


def test_each_quick_reaction_has_the_key_that_its_english_spells():
    spelt = {"_".join(re.findall("[a-z]+", english.lower())): english for english in REACTIONS}
    assert messages_under("chat.reaction.") == spelt


def test_each_level_and_each_kind_of_match_has_its_words():
    assert messages_under("level.name.").keys() == LEVELS.keys()
    assert messages_under("level.blurb.") == {name: level.blurb for name, level in LEVELS.items()}
    assert messages_under("kind.").keys() >= kinds_in(REGISTRY).keys()
