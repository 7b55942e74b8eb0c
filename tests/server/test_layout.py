import subprocess
import sys
from pathlib import Path

from knockwood import server
from knockwood.server.app import features

SOURCE = Path(server.__file__).parent


def test_each_folder_of_tests_is_named_after_a_package():
    tested = {file.parent.name for file in Path(__file__).parent.glob("*/test_*.py")}
    assert tested <= {file.parent.name for file in SOURCE.glob("*/__init__.py")}


def test_a_server_starts_without_the_libraries_of_its_workers_or_of_pushes():
    program = "import sys, knockwood.server.app.running; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"httpx", "icalendar", "numpy", "rustworkx", "webpush"}.intersection(loaded)


def test_every_feature_is_in_the_list():
    folders = [file.parent.name for file in SOURCE.glob("*/feature.py")]
    assert sorted(map(id, features.FEATURES)) == sorted(
        id(getattr(features, folder.upper())) for folder in folders
    )
