"""Runs in Pyodide during the build, and packs what the worker imports.

Compiling source is most of Pyodide's start-up, so every module that a match needs goes in as
bytecode. The rest of the standard library stays as source, in case something imports it late.
"""

import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCE, PACKED = Path("/source"), Path("/packed")
STDLIB = next(path for path in sys.path if path.endswith(".zip"))


def pack(name: str, files: dict[str, bytes], to_compile: set[str]) -> str:
    with zipfile.ZipFile(PACKED / name, "w") as archive:
        for path, content in sorted(files.items()):
            if path in to_compile:
                code = compile(content, path, "exec", dont_inherit=True)
                path, content = f"{path}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            # A bare ZipInfo has no date, so the same sources give the same file and the same name.
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, 9)
    return str(PACKED / name)


def stdlib_in_use(modules: list[str]) -> set[str]:
    for path in modules:
        import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    # Reading a bot's weights brings in some more.
    import_module("importlib.resources").files("knockwood.table").joinpath(
        "faces.json"
    ).read_bytes()
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {file.removeprefix(f"{STDLIB}/") for file in files}


PACKED.mkdir()
files = filter(Path.is_file, SOURCE.rglob("*"))
ours = {str(path.relative_to(SOURCE)): path.read_bytes() for path in files}
our_modules = sorted(path for path in ours if path.endswith(".py"))
sys.path.append(pack("knockwood.zip", ours, set(our_modules)))
with zipfile.ZipFile(STDLIB) as stdlib:
    theirs = {path: stdlib.read(path) for path in stdlib.namelist()}
pack("stdlib.zip", theirs, stdlib_in_use(our_modules))
