"""The releases themselves, from the repository's history."""

import subprocess
from pathlib import Path

import pytest

COMMITS = {"1.0.0": "7621059", "1.1.0": "e5b3b12"}
_ROOT = Path(__file__).parents[2]


def check_out(folder, *paths, release="1.0.0"):
    archive = _git("archive", COMMITS[release], *paths)
    subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
    return folder


def released_text(release, path):
    return _git("show", f"{COMMITS[release]}:{path}").decode()


def _git(*arguments):
    try:
        done = subprocess.run(["git", *arguments], cwd=_ROOT, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("This needs git, and a clone with its history.")
    return done.stdout
