import os
import shutil

THRIFTY = [
    # Pages are styled, laid out and tapped as ever, but get no memory for pixels. With no graphics
    # card, filling those in takes more than half of the tests' time. Screenshots come out blank.
    "--force-gpu-mem-available-mb=0",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # No test runs long enough to repay the optimising of WebAssembly.
    "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up",
]
# Fetching and parsing them is a fifth of the cost of opening a table.
NO_PICTURES = "--blink-settings=imagesEnabled=false"


def find_chromium():
    """None means Playwright's own. The headless shell takes about a quarter less CPU."""
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return os.environ.get("KNOCKWOOD_CHROMIUM") or installed
