"""`meyer-server check`: a smoke test of a deployed referee, through its public API."""

import asyncio
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ..failure import CommandFailed


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("url", metavar="URL", help="the API's, as ./scripts/deploy prints it")
    add("--app-key", metavar="KEY", help="from `meyer-server apps create`; a stack needs one")
    page = "the web page that the preflight speaks for (default: %(default)s)"
    add("--origin", type=_origin, default="https://example.com", help=page)
    parser.set_defaults(run=run)


def run(flags: Namespace) -> None:
    from .runner import check  # Imported late, to keep `serve` quick to start.

    if failed := asyncio.run(check(flags.url, flags.app_key, flags.origin)):
        raise CommandFailed(f"These checks failed: {', '.join(failed)}.")


def _origin(text: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9+.-]*://[\w.:\[\]-]+", text, re.ASCII):
        raise ArgumentTypeError("must be like https://app.example, with no path")
    return text
