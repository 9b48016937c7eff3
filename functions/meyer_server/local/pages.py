"""Static files that only the local server serves: the web client, API reference and spec."""

from importlib.resources import files
from pathlib import Path
from typing import Final

from .gateway import HttpAnswer, HttpRequest

_HERE: Final = Path(__file__).parent
# A wheel carries copies of the spec and the web client. A checkout has the originals.
_SHIPPED: Final = _HERE / "shipped" if (_HERE / "shipped").is_dir() else _HERE.parents[2]
_SWAGGER_UI: Final = Path(str(files("aws_lambda_powertools"))) / "event_handler/openapi/swagger_ui"

_MEDIA_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".yaml": "application/yaml",
}


def page(request: HttpRequest) -> HttpAnswer | None:
    if request.raw_path.startswith("/v1") or request.method not in ("GET", "HEAD"):
        return None
    file = _files().get(request.raw_path.rstrip("/"))
    if file is None:
        return None
    headers = {
        "Content-Type": f"{_MEDIA_TYPES[file.suffix]}; charset=utf-8",
        "Cache-Control": "no-cache",
    }
    return HttpAnswer(200, headers, file.read_bytes())


def _files() -> dict[str, Path]:
    """The servable files by URL path. As an allowlist, it rules out path traversal."""
    web = _SHIPPED / "examples/web"
    client = [*web.glob("*"), *web.glob("src/**/*"), *web.glob("styles/**/*")]
    return {
        **{f"/{f.relative_to(web).as_posix()}": f for f in client if f.suffix in _MEDIA_TYPES},
        "": web / "index.html",
        "/docs": _HERE / "docs.html",
        "/docs/page.js": _HERE / "docs.js",
        "/docs/swagger-ui.js": _SWAGGER_UI / "swagger-ui-bundle.min.js",
        "/docs/swagger-ui.css": _SWAGGER_UI / "swagger-ui.min.css",
        "/openapi.yaml": _SHIPPED / "openapi.yaml",
    }
