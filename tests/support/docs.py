"""The pages of the docs, and the code in them."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
READMES = [ROOT / folder / "README.md" for folder in (".", "sdk", "sdk/js")]
OTHERS = [ROOT / "CHANGELOG.md", *sorted(ROOT.glob("examples/*/README.md"))]
PAGES = [*READMES, *OTHERS, *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


def name(page):
    return str(page.relative_to(ROOT))
