"""Fetches pinned packages with their ordinary clients, and unpacks them in a cache."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tilesleuth-data" / "lexicons"


def debian(name: str, version: str) -> Path:
    def unpack(archive: Path, folder: Path) -> None:
        subprocess.run(["dpkg-deb", "--extract", archive, folder], check=True)

    return _fetch(f"{name}-{version}", ["apt-get", "download", f"{name}={version}"], unpack)


def npm(name: str, version: str) -> Path:
    command = ["npm", "pack", "--silent", f"{name}@{version}"]
    return _fetch(f"{name}-{version}", command, shutil.unpack_archive) / "package"


def wheel(name: str, version: str) -> Path:
    def unpack(archive: Path, folder: Path) -> None:
        shutil.unpack_archive(archive, folder, "zip")

    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    return _fetch(f"{name}-{version}", [*command, f"{name}=={version}"], unpack)


def _fetch(key: str, command: list[str], unpack: Callable[[Path, Path], None]) -> Path:
    folder = CACHE / key
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        # Renamed into place last, so that an interrupted run leaves no half package.
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            subprocess.run(command, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
            (archive,) = Path(scratch).iterdir()
            unpacked = Path(scratch) / "unpacked"
            unpack(archive, unpacked)
            unpacked.rename(folder)
    return folder
