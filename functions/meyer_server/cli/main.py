"""The `meyer-server` command."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Final

from .. import __version__
from . import apps, arena, check, copy, restore, serve, stopping
from .failure import CommandFailed

_INTERRUPTED: Final = 130  # The status that a shell gives for Ctrl-C.


def parser() -> ArgumentParser:
    root = ArgumentParser(prog="meyer-server", description="A referee for three Danish games.")
    root.add_argument("--version", action="version", version=__version__)
    commands = root.add_subparsers(required=True, metavar="COMMAND")
    serve.configure(commands.add_parser("serve", help="run the service on this machine"))
    copy.configure(commands.add_parser("copy", help="back a file up, or move to or from a stack"))
    restore.configure(commands.add_parser("restore", help="go back to a backup of a file"))
    apps.configure(commands.add_parser("apps", help="manage the apps of a deployed stack"))
    stopping.configure(commands.add_parser("resume", help="start a stack that has been stopped"))
    check.configure(commands.add_parser("check", help="see that a deployed referee works"))
    arena.configure(commands.add_parser("arena", help="play a bot of your own against ours"))
    return root


def main(arguments: Sequence[str] | None = None) -> None:
    flags = parser().parse_args(arguments)
    try:
        flags.run(flags)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except CommandFailed as failure:
        sys.exit(f"meyer-server: {failure}")
