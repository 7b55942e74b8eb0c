import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("page", "least"), [("README.md", 11), ("docs/library.md", 30), ("docs/environment.md", 10)]
)
def test_the_examples_run(page, least):
    outcome = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted >= least) == (0, True)


def test_links_between_pages_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
