"""Encodes a commit as a compressed log item, and decodes it."""

import secrets
import zlib
from functools import cache
from typing import Annotated, Any, Final

from pydantic import Field, TypeAdapter
from pydantic_core import from_json

from meyer_sdk.events import TableEvent

from ..games import RULESETS
from ..store.failures import NewerFormat
from ..store.log import Item
from ..store.strictly import read_strictly
from ..table.commit import Commit
from ..table.private_events import PrivateEvent
from .formats import FORMATS

_MEM_LEVEL: Final = 5  # The default clears 8 times the memory, and packs a few kB no better.


def encode(commit: Commit) -> Item:
    newest = max(FORMATS)
    compressor = zlib.compressobj(memLevel=_MEM_LEVEL, zdict=FORMATS[newest].dictionary)
    stored = _adapter(commit.table.config.ruleset).dump_json(
        commit, by_alias=True, exclude={"events": {"__all__": {"stand_in"}}}
    )
    payload = compressor.compress(stored) + compressor.flush()
    return Item(commit.table.id, commit.table.version, newest, secrets.token_hex(8), payload)


def tombstone(game_id: str, version: int) -> Item:
    """The empty item that ends a deleted game's log. It is never deleted itself."""
    return Item(game_id, version, max(FORMATS), secrets.token_hex(8), b"")


def is_tombstone(item: Item) -> bool:
    return item.format > 1 and not item.payload


def decode(item: Item) -> Commit:
    what = f"Game {item.game_id}"
    if item.format not in FORMATS:
        raise NewerFormat(what, f"format {item.format}")
    decompressor = zlib.decompressobj(zdict=FORMATS[item.format].dictionary)
    stored = from_json(decompressor.decompress(item.payload))
    for later in range(item.format + 1, max(FORMATS) + 1):
        FORMATS[later].upgrade(stored)

    config = stored["table"]["charter"]
    if config["ruleset"] not in RULESETS:
        raise NewerFormat(what, f"the ruleset {config['ruleset']}")
    # `TableConfig.options` is a plain mapping, so the ruleset's model checks and completes it.
    options = read_strictly(_options_adapter(config["ruleset"]), config["options"], what)
    config["options"] = dict(options)
    return read_strictly(_adapter(config["ruleset"]), stored, what)


@cache
def _options_adapter(ruleset: str) -> TypeAdapter[Any]:
    return TypeAdapter(RULESETS[ruleset].options)


@cache
def _adapter(ruleset: str) -> TypeAdapter[Commit]:
    rules: Any = RULESETS[ruleset]
    event = Annotated[rules.event | TableEvent | PrivateEvent, Field(discriminator="type")]
    return TypeAdapter(Commit[rules.state, event])
