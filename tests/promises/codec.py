"""All that these tests take from the server's codec."""

import json
import zlib

from meyer_server.codec.formats import FORMATS
from meyer_server.codec.items import _adapter
from meyer_server.games import RULESETS

__all__ = ["DICTIONARIES", "FORMAT", "as_stored", "readers", "unpacked"]

DICTIONARIES = {number: format.dictionary for number, format in FORMATS.items()}
FORMAT = max(FORMATS)


def readers():
    """What validates a stored version, for each ruleset."""
    return {ruleset: _adapter(ruleset) for ruleset in RULESETS}


def unpacked(item):
    """An item's JSON as it was written: nothing is upgraded, filled in or dropped."""
    return json.loads(zlib.decompressobj(zdict=DICTIONARIES[item.format]).decompress(item.payload))


def as_stored(commit):
    """A version's JSON under the stored names."""
    return _adapter(commit.table.config.ruleset).dump_python(commit, mode="json", by_alias=True)
