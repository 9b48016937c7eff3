"""The packages work on the lowest version of each dependency that they declare."""

import re
import tomllib
from pathlib import Path

import httpx

from meyer_server.games import RULESETS
from tests.install.environments import quickly_installed
from tests.support.docs import ROOT, blocks
from tests.support.live import LiveServer
from tests.support.programs import run


def lowest(project):
    declared = tomllib.loads((ROOT / project).read_text())["project"]["dependencies"]
    others = [needed for needed in declared if not needed.startswith("meyer-sdk")]
    floors = [re.fullmatch(r"([\w\[\]-]+)>=([\d.]+)(,<.*)?", needed) for needed in others]
    assert all(floors), f"Each of {others} needs a lowest version."
    return {floor[1]: floor[2] for floor in floors}


def pins(versions):
    return [f"{name}=={version}" for name, version in versions.items()]


def check_the_player(programs, server, folder):
    said = run(
        programs / "python", Path(__file__).with_name("player.py"), server.url, folder=folder
    )
    games = [f"{did} {ruleset}" for ruleset in RULESETS for did in ("played", "watched")]
    assert said.splitlines() == ["illegal_move", *games, "heard a reaction"]


def test_the_sdk_plays_watches_dumps_and_verifies_on_its_lowest(tmp_path, wheels, live):
    programs = quickly_installed(tmp_path, wheels[0], *pins(lowest("sdk/pyproject.toml")))
    check_the_player(programs, live, tmp_path)


def test_the_server_referees_strictly_on_its_lowest(tmp_path, wheels):
    versions = pins(lowest("sdk/pyproject.toml") | lowest("pyproject.toml"))
    programs = quickly_installed(tmp_path, *wheels, *versions)
    with LiveServer(tmp_path, program=programs / "meyer-server") as server:
        check_the_player(programs, server, tmp_path)
        misspelt = {"ruleset": "meyer", "name": "Ida", "options": {"livs": 3}}
        refusal = httpx.post(f"{server.url}/v1/games", json=misspelt).json()
        assert [error["pointer"] for error in refusal["errors"]] == ["/options/livs"]
        assert httpx.get(f"{server.url}/docs/swagger-ui.js").status_code == 200
        examples = "\n".join(blocks(ROOT / "docs/sdk.md", "python"))
        examples = examples.replace("http://127.0.0.1:8000", server.url)
        run(programs / "python", "-c", examples, folder=tmp_path)
    # What only AWS runs must at least find its names.
    run(programs / "python", "-c", "import meyer_server.store.dynamodb", folder=tmp_path)
