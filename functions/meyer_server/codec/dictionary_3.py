"""zlib's preset dictionary for format 3. Once that is released, no byte of it may change."""

from typing import Final

from . import dictionary_2

DICTIONARY: Final = dictionary_2.DICTIONARY + (
    b'"suffix":{"generation":1,"hash":"","since":,"count":1}},"skill":null,"timeouts":0,'
    b'"suffix":null},"1":{"seat":1,'
    b'Z","deadline":null,"open_from":null,"restarts":0},"quitters":[],'
    b'"opener":"lifter","until":"one_is_left"},"advice":false,"add_seconds":0.0},"app_id":"'
    b'"deadline":null,"open_from":null}],"request":"'
)
