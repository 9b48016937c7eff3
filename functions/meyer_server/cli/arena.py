"""`meyer-server arena`: plays the user's bot against the built-in ones."""

import json
import runpy
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

from ..games import RULESETS
from .failure import CommandFailed

_BOT = "easy, normal, expert, or a function of your own as FILE.py:NAME"


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("bot", metavar="BOT", help=_BOT)
    add("ruleset", choices=list(RULESETS), metavar="RULESET", help=", ".join(RULESETS))
    add("--against", action="append", metavar="BOT", help="default: each of our three")
    add("--games", type=int, default=1000, help="against each (default: %(default)s)")
    add("--players", type=int, default=2, help="default: %(default)s")
    add("--option", action="append", type=_option, metavar="NAME=VALUE", help="a house rule")
    add("--seed", default="0", help="default: %(default)s")
    parser.set_defaults(run=run)


def run(flags: Namespace) -> None:
    from ..arena import ArenaError, arena  # Imported late, to keep `serve` quick to start.

    bot, table = _bot(flags.bot), {"games": flags.games, "players": flags.players}
    opponents = {name: _bot(name) for name in flags.against or ("easy", "normal", "expert")}
    options = dict(flags.option or ())
    for name, against in opponents.items():
        try:
            score = arena(
                bot, flags.ruleset, against=against, options=options, seed=flags.seed, **table
            )
        except ArenaError as error:
            raise CommandFailed(str(error)) from error
        print(f"Against {name}: {score}", flush=True)


def _bot(text: str) -> Any:
    file, colon, name = text.rpartition(":")
    if not colon:
        if text.endswith(".py"):
            raise CommandFailed(f"Name the function too, as in {text}:choose.")
        return text
    if not Path(file).is_file():
        raise CommandFailed(f"There is no file {file}.")
    sys.path.insert(0, str(Path(file).parent))  # So it can import the modules beside it.
    if not callable(function := runpy.run_path(file).get(name)):
        raise CommandFailed(f"{file} has no function {name}.")
    return function


def _option(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text} lacks a value, as in lives=3")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value
