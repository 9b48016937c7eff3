import shutil
from pathlib import Path

import pytest

from tests.js.compiler import SDK
from tests.support.programs import run


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """A copy of `project/`, with its locked libraries and the SDK's tarball installed."""
    folder = tmp_path_factory.mktemp("js") / "project"
    shutil.copytree(Path(__file__).with_name("project"), folder)
    quietly = ["--no-audit", "--no-fund", "--ignore-scripts"]
    run("npm", "ci", *quietly, folder=folder)
    run("npm", "pack", "--pack-destination", folder, folder=SDK)
    run("npm", "install", "--no-save", *quietly, *folder.glob("*.tgz"), folder=folder)
    yield folder
    shutil.rmtree(folder / "node_modules")  # It is large, and pytest keeps old runs' folders.
