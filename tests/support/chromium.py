import os
import shutil

# Pages are styled, laid out and tapped as ever, but get no memory for pixels. With no graphics
# card, filling those in takes more than half of the tests' time. Screenshots come out blank.
UNPAINTED = ["--force-gpu-mem-available-mb=0"]


def find_chromium():
    """None means Playwright's own. The headless shell takes about a quarter less CPU."""
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return os.environ.get("KNOCKWOOD_CHROMIUM") or installed
