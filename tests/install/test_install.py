"""The packages, installed by pip into empty environments. All are of the last commit."""

import re
from pathlib import Path

import httpx
import pytest

from tests.install.environments import installed
from tests.support.docs import ROOT, blocks
from tests.support.live import LiveServer
from tests.support.programs import run


@pytest.mark.parametrize("source", ["wheels", "git"])
def test_the_installed_server_serves_its_pages_and_the_examples_run(tmp_path, wheels, source):
    git = f"git+{ROOT.as_uri()}"
    programs = installed(
        tmp_path, *(wheels if source == "wheels" else [f"{git}#subdirectory=sdk", git])
    )
    with LiveServer(tmp_path, program=programs / "meyer-server") as server:
        tracked = run("git", "ls-files", folder=ROOT / "examples/web").split()
        served = r"\.(html|js|css|svg|png|webmanifest)$"
        pages = [f"/{file}" for file in tracked if re.search(served, file)]
        assert "/src/main.js" in pages
        for page in ["/", "/docs", "/docs/swagger-ui.js", "/openapi.yaml", *pages]:
            assert httpx.get(server.url + page).status_code == 200, page

        def local(text):
            return text.replace("http://127.0.0.1:8000", server.url)

        [curl] = (
            block for block in blocks(ROOT / "docs/building-a-frontend.md", "sh") if "curl" in block
        )
        assert '"played_out"' in run("bash", "-euc", local(curl), folder=tmp_path)
        examples = local("\n".join(blocks(ROOT / "docs/sdk.md", "python")))
        assert "løftede bægeret" in run(programs / "python", "-c", examples, folder=tmp_path)


def test_the_sdk_installs_and_works_without_the_server_or_boto3(tmp_path, wheels, live):
    programs = installed(tmp_path, wheels[0])
    packages = run(programs / "pip", "freeze", folder=tmp_path)
    assert not re.search("boto|powertools|meyer.server", packages)
    assert list(Path(programs.parent).glob("lib/*/site-packages/meyer_sdk/py.typed"))
    [example] = blocks(ROOT / "sdk/README.md", "python")
    run(
        programs / "python",
        "-c",
        example.replace("http://127.0.0.1:8000", live.url),
        folder=tmp_path,
    )
