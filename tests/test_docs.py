"""The examples in the docs run, and their links lead somewhere."""

import json
import re

import pytest

from tests.support.docs import PAGES, ROOT, blocks, name
from tests.support.programs import run


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=name)
def test_the_python_examples_run(live, page):
    namespace = {}
    for block in blocks(page, "python"):
        exec(compile(block.replace("http://127.0.0.1:8000", live.url), page, "exec"), namespace)


def test_a_game_is_played_to_its_end_by_curl(live):
    [commands] = (
        block for block in blocks(ROOT / "docs/building-a-frontend.md", "sh") if "curl" in block
    )
    script = commands.replace("http://127.0.0.1:8000", live.url)
    printed = run("bash", "-euc", script)
    assert json.loads(printed.splitlines()[-1])["game"]["result"]["reason"] == "played_out"


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_to_files_and_headings_that_exist(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
