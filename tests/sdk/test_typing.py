import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_a_type_checker_narrows_the_state_and_the_moves_by_ruleset():
    app = Path(__file__).with_name("typed_app.py")
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir=.mypy_cache/app", app]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
