"""The tarball among the libraries, and on the engine, that apps are written with."""

import json
import platform
import re

import pytest

from tests.js.compiler import compiled
from tests.support.docs import ROOT
from tests.support.programs import run


def test_vue_can_hold_each_class_and_draws_each_version(project, live):
    program = compiled(project / "vue.ts", "--lib", "es2022,dom", "--skipLibCheck")
    drawn = run("node", program, live.url, folder=project).splitlines()
    assert drawn == ["lobby 1", "lobby 2", "playing 2", "playing 2", "<p>Ida Ida</p>"]


def test_the_manuals_react_line_renders_on_a_server_and_then_follows_the_game(project, live):
    [line] = re.findall(r"`(useSyncExternalStore\(.*?)`", (ROOT / "docs/sdk.md").read_text())
    assert run("node", "react.js", live.url, line, folder=project) == "1 seated\n2 seated\n"


def test_it_loads_and_plays_under_jests_defaults(project, live):
    run("npx", "jest", "--runInBand", folder=project / "jest", MEYER_URL=live.url)


def test_a_commonjs_program_has_the_types(project, live):
    assert run("node", compiled(project / "required.cts"), live.url, folder=project) == "3\n"


@pytest.mark.skipif(platform.machine() == "aarch64", reason="npm has no Hermes for Linux on ARM.")
def test_hermes_sends_and_shows_what_node_does(project, live):
    on_node, *on_hermes = run("node", "run.js", live.url, folder=project / "hermes").splitlines()
    assert on_hermes == [on_node]
    lines = json.loads(on_node)
    assert lines[:2] == ["IllegalMove true", "TypeError"]
    assert lines[-2:] == ["finished", "true Gav op efter 1 ms."]
