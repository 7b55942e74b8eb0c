"""Installs uv into a folder, using nothing but Python: python get_uv.py FOLDER"""

import hashlib
import importlib.util
import subprocess
import sys
import tempfile
import tomllib
import urllib.request
from pathlib import Path

LOCK = Path(__file__).parents[1] / "uv.lock"


def download_pip(folder: Path) -> Path:
    """Debian's and Ubuntu's Python come without pip, so the lock file pins one to borrow."""
    packages = tomllib.loads(LOCK.read_text(encoding="utf-8"))["package"]
    (wheel,) = next(package["wheels"] for package in packages if package["name"] == "pip")
    with urllib.request.urlopen(wheel["url"], timeout=120) as response:
        content = response.read()
    if f"sha256:{hashlib.sha256(content).hexdigest()}" != wheel["hash"]:
        sys.exit("Error: The download of pip does not match uv.lock.")
    (folder / "pip.whl").write_bytes(content)
    return folder / "pip.whl" / "pip"


def main(target: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        has_pip = importlib.util.find_spec("pip")
        pip = ["-m", "pip"] if has_pip else [str(download_pip(Path(scratch)))]
        options = ["--quiet", "--disable-pip-version-check", "--root-user-action=ignore"]
        return subprocess.call([sys.executable, *pip, "install", *options, "-t", target, "uv"])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
