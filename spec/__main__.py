from .document import SPEC_FILE, render

SPEC_FILE.write_text(render(), encoding="utf-8")
