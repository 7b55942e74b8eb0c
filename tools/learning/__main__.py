"""Run `python -m tools.learning` after changing a script, a rule or a message."""

from .files import generated_files

for path, text in generated_files().items():
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {path}")
