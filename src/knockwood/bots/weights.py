"""The trained networks, and the JSON file that holds their weights."""

import json
from functools import cache
from importlib import resources
from typing import Literal, TypeAlias

from knockwood.bots.network import Matrix, Network

Role: TypeAlias = Literal["reader", "policy", "judge", "second_judge"]
"""The reader guesses the opponent's cards, the policy picks moves, and the judges value them."""


def shipped_weights() -> dict[Role, list[Matrix]]:
    weights: dict[Role, list[Matrix]] = json.loads(
        resources.files("knockwood.bots").joinpath("master.json").read_bytes()
    )
    return weights


@cache
def shipped_network(role: Role) -> Network:
    return Network(shipped_weights()[role])
