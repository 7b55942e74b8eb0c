"""The generated files, and what each should hold."""

import json
from pathlib import Path
from typing import Any

from .demonstration import DEMONSTRATION
from .examples import worked_examples
from .lesson import LESSON
from .rehearsal import rehearse

FOLDER = Path(__file__).parents[2] / "web" / "src" / "learn" / "generated"


def generated_files() -> dict[Path, str]:
    contents = {script.name: rehearse(script) for script in (LESSON, DEMONSTRATION)}
    contents["examples"] = worked_examples()
    return {FOLDER / f"{name}.json": _text(fields) for name, fields in contents.items()}


def _text(fields: dict[str, Any]) -> str:
    """Compact, but with a line for each step, so that a diff shows which ones changed."""
    lines = ",\n".join(f'"{name}":{_compact(value)}' for name, value in fields.items())
    return f"{{\n{lines}\n}}\n"


def _compact(value: object) -> str:
    if isinstance(value, list):
        return "[\n" + ",\n".join(map(_compact, value)) + "\n]"
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
