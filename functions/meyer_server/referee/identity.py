"""Codes and tokens. They are derived from the caller's secret, so a retry gets the same ones."""

import hashlib
import hmac
import re
from base64 import urlsafe_b64encode
from typing import Final

from ..refusal import Refusal
from ..table.state import Occupant, Table
from ..texts.causes import Cause
from ..texts.invisible import visible

_CROCKFORD: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_TYPED: Final = str.maketrans("OIL", "011")
_DASHES: Final = re.compile(r"[\-\u2010-\u2015\u2212]")
_GAME_ID_LENGTH: Final = 8


def code_for(key: str, purpose: str, length: int) -> str:
    """Derives a code in Crockford's base 32, whose characters are hard to mistake."""
    return "".join(_CROCKFORD[byte % 32] for byte in _derive(key, purpose)[:length])


def read_code(typed: str) -> str:
    """Normalises a code that a person typed or pasted."""
    return _DASHES.sub("", visible(typed)).upper().translate(_AS_TYPED)


def game_id_for(key: str, attempt: int) -> str:
    return code_for(key, f"game {attempt}", _GAME_ID_LENGTH)


def read_game_id(typed: str) -> str:
    game_id = read_code(typed)
    if len(game_id) != _GAME_ID_LENGTH or game_id.strip(_CROCKFORD):
        raise Refusal(Cause.GAME_NOT_FOUND)
    return game_id


def token_for(key: str, purpose: str) -> str:
    return _text(_derive(key, f"token {purpose}"))


def digest(text: str) -> str:
    """Hashes to 128 bits, which is kept short since every snapshot has one for each player."""
    return _text(hashlib.sha256(text.encode(errors="replace")).digest()[:16])


def holder(table: Table, token: str) -> Occupant | None:
    """Finds the seat that the token was issued for, even if its player has left."""
    wanted = digest(token)
    return next((player for player in table.players.values() if player.token_hash == wanted), None)


def authenticate(table: Table, token: str) -> int:
    player = holder(table, token)
    if player is None or not player.is_person:
        raise Refusal(Cause.TOKEN_WRONG if token else Cause.TOKEN_MISSING)
    return player.seat


def viewer(table: Table, token: str | None) -> int | None:
    """The reader's seat, or None for a spectator."""
    return None if token is None and table.settings.spectators else authenticate(table, token or "")


def _derive(key: str, purpose: str) -> bytes:
    return hmac.digest(key.encode(), purpose.encode(), "sha256")


def _text(raw: bytes) -> str:
    return urlsafe_b64encode(raw).rstrip(b"=").decode()
