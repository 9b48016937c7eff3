"""zlib's preset dictionary for format 3. Once that is released, no byte of it may change."""

from typing import Final

from . import dictionary_2

DICTIONARY: Final = dictionary_2.DICTIONARY + (
    b'"suffix":{"generation":1,"hash":"","since":,"count":1}},"skill":null,"timeouts":0,'
    b'"suffix":null},"1":{"seat":1,'
    b'Z","deadline":null,"restarts":0},"quitters":[],'
)
