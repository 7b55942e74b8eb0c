import os
import shutil


def find_chromium():
    """None means Playwright's own. The headless shell takes about a quarter less CPU."""
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return os.environ.get("KNOCKWOOD_CHROMIUM") or installed
