"""Writes what a release offers and stores into a new folder: python -m tests.releases.freeze N

The files are never written again, since they stand for what users of that release have.
"""

import asyncio
import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from knockwood.server.store.database import SQLITE_FILE
from knockwood.table.saved_match import saved
from tests.releases.names import offered
from tests.releases.stocked_browser import stocked_browser
from tests.releases.stocked_site import stock
from tests.support.practice import finished
from tests.support.site import RunningSite


async def freeze_site(folder, data_dir):
    site = RunningSite(data_dir=data_dir)
    await site.start()
    try:
        answers, ongoing = await stock(site)
    finally:
        await site.close()
    with closing(sqlite3.connect(data_dir / SQLITE_FILE)) as database:
        database.execute("VACUUM INTO ?", [str(folder / SQLITE_FILE)])
    records = [answer for path, answer in answers.items() if path.endswith("/record")]
    for name, answer in zip(("match", "hollywood"), records, strict=True):
        (folder / f"{name}.gin").write_text(answer["outline"]["record"], encoding="utf-8")
    return {"answers": answers, "ongoing": ongoing}


def freeze(folder, scratch):
    documents = asyncio.run(freeze_site(folder, scratch / "data")) | {
        "browser": stocked_browser(scratch / "www"),
        "names": offered(),
        "saved_match": saved(finished()),
    }
    for name, document in documents.items():
        text = json.dumps(document, indent=1 if name == "names" else None)
        (folder / f"{name}.json").write_text(f"{text}\n")
    shutil.copy(Path(__file__).parents[2] / "web" / "openapi.json", folder)


if __name__ == "__main__":
    release = Path(__file__).parent / sys.argv[1]
    release.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        freeze(release, Path(scratch))
