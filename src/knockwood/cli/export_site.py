"""`knockwood export-site`"""

import json
import shutil
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Final

from typer import Argument

from knockwood.game.errors import KnockwoodError

# The client takes this element to mean that there is no server: see web/src/api/standalone.ts.
_OPENING_TAG: Final = '<script type="application/json" id="standalone-catalogue">'


def export_site(
    folder: Annotated[
        Path, Argument(metavar="DIR", help="A new or empty folder, or an earlier export.")
    ],
) -> None:
    """Write the offline game as static files that any web host can serve, under any path."""
    from knockwood.server.catalogue.routes import CATALOGUE
    from knockwood.server.settings import Settings

    client, folder = Settings().client_dir, folder.expanduser()
    if not (client / "index.html").is_file():
        raise KnockwoodError(
            "export.no_client", f"The browser client has not been built in {client}."
        )
    offered = json.dumps(asdict(CATALOGUE)).replace("<", "\\u003c")
    page = (client / "index.html").read_text(encoding="utf-8")
    page = page.replace("</head>", f"{_OPENING_TAG}{offered}</script></head>")
    try:
        _check_ours(folder)
        # The page goes last, so that a live site never names a file that has yet to arrive.
        shutil.copytree(
            client, folder, ignore=shutil.ignore_patterns("index.html*"), dirs_exist_ok=True
        )
        (folder / "index.html").write_text(page, encoding="utf-8")
    except OSError as error:
        cause = error.strerror or error
        raise KnockwoodError("export.unwritable", f"Cannot write to {folder}: {cause}.") from None
    print(f"Wrote the game to {folder}. Put that folder on any web host.")
    print("To install on a phone and play offline, the host must use HTTPS.")


def _check_ours(folder: Path) -> None:
    page = folder / "index.html"
    exported = page.is_file() and _OPENING_TAG.encode() in page.read_bytes()
    if not exported and folder.exists() and any(folder.iterdir()):
        raise KnockwoodError(
            "export.not_empty", f"{folder} already holds other files. Choose a new or empty folder."
        )
