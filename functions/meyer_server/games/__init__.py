"""Each game's rules, bots and texts: pure functions, with no clock, I/O or randomness."""

from importlib import import_module
from typing import Final

from .ruleset import AnyRuleset

_FOLDERS: Final = ("meyer", "snyd", "brede_mette")

RULESETS: Final[dict[str, AnyRuleset]] = {
    name: import_module(f".{name}", __name__).RULESET for name in _FOLDERS
}
