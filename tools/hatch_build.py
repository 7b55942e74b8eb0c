"""Puts the built client into every wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In a checkout, ./run and ./check build it, and can show their progress.
        if version != "editable":
            runpy.run_path(str(Path(self.root, "tools", "build_client.py")), run_name="__main__")
