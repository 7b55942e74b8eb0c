"""How lower layers learn of the features above them, without importing any."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

Part = TypeVar("Part")

Feature: TypeAlias = tuple[object, ...]
"""Whatever one folder adds to the site. docs/architecture.md lists the types of part."""


class Registry:
    def __init__(self, features: Iterable[Feature]) -> None:
        self._parts = [part for feature in features for part in feature]

    def every(self, of_type: type[Part]) -> list[Part]:
        """In the order of the list of features."""
        return [part for part in self._parts if isinstance(part, of_type)]
