from pathlib import Path

from knockwood import server
from knockwood.server.app import features

SOURCE = Path(server.__file__).parent


def test_each_folder_of_tests_is_named_after_a_package():
    tested = {file.parent.name for file in Path(__file__).parent.glob("*/test_*.py")}
    assert tested <= {file.parent.name for file in SOURCE.glob("*/__init__.py")}


def test_every_feature_is_in_the_list():
    folders = [file.parent.name for file in SOURCE.glob("*/feature.py")]
    assert sorted(map(id, features.FEATURES)) == sorted(
        id(getattr(features, folder.upper())) for folder in folders
    )
