"""Generates the blocking client, `_client/_sync/`, by taking the awaiting out of `_async/`."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import unasync  # type: ignore[import-untyped]

SOURCE = Path(__file__).parent / "meyer_sdk" / "_client" / "_async"
TARGET = SOURCE.with_name("_sync")
_HEADER = "# Generated from ../_async/{} by ./scripts/generate-sync. Do not edit.\n"
_RENAMES = {"aclose": "close", "aclosing": "closing", "async_io": "sync_io"}


def generate(target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    for source in SOURCE.glob("*.py"):
        classes = re.findall(r"\bAsync([A-Z]\w*)", source.read_text("utf-8"))
        renames = _RENAMES | {f"Async{name}": name for name in classes}
        unasync.unasync_files([str(source)], [unasync.Rule(str(SOURCE), str(target), renames)])
        output = target / source.name
        output.write_bytes(_HEADER.format(source.name).encode() + output.read_bytes())
    config = f"--config={Path(__file__).parents[1] / 'pyproject.toml'}"
    for tidy in (["check", "--fix-only", "--select=I"], ["format"]):
        subprocess.run([sys.executable, "-m", "ruff", *tidy, "-q", config, target], check=True)


if __name__ == "__main__":
    generate(TARGET)
