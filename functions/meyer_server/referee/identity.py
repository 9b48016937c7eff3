"""Codes and tokens. They are derived from the caller's secret, so a retry gets the same ones."""

import hashlib
import hmac
from base64 import urlsafe_b64encode
from typing import Final

from ..refusal import Refusal
from ..table.private_events import SuffixIssued
from ..table.state import Occupant, Table
from ..texts.causes import Cause
from ..texts.typed import read_code

_CROCKFORD: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_GAME_ID_LENGTH: Final = 8


def code_for(key: str, purpose: str, length: int) -> str:
    """Derives a code in Crockford's base 32, whose characters are hard to mistake."""
    return "".join(_CROCKFORD[byte % 32] for byte in _derive(key, purpose)[:length])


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


def seat_token(secret: str, generation: int, game_id: str, player: Occupant) -> str:
    """Derives the token of a profile's seat.

    Its base never changes. It ends in the suffix that the log asks for, and then in the suffix of
    the profile's present generation, if that is another. Generation 0 has none.
    """
    generations = sorted({player.suffix.generation if player.suffix else 0, generation} - {0})
    suffixes = (_suffix(secret, each, game_id, player.seat) for each in generations)
    return ".".join([seat_token_base(secret, game_id, player.seat), *suffixes])


def seat_token_base(secret: str, game_id: str, seat: int) -> str:
    return token_for(secret, f"{game_id} {seat}")


def suffix_issued(secret: str, generation: int, game_id: str, seat: int) -> SuffixIssued:
    suffix = _suffix(secret, generation, game_id, seat)
    return SuffixIssued(seat=seat, generation=generation, hash=digest(suffix))


def base_of(token: str) -> str:
    """The part of a seat's token that no sign-out changes, by which a retry is recognised."""
    return token.partition(".")[0]


def owner(table: Table, token: str) -> Occupant | None:
    """Finds the seat that a token was issued for, even if it has been replaced."""
    wanted = digest(base_of(token))
    return next((player for player in table.players.values() if player.token_hash == wanted), None)


def seats_of(table: Table, secret: str) -> list[Occupant]:
    """A profile's seats, earliest first. They are found by token, since an erased one has no id."""
    players = sorted(table.players.values(), key=lambda player: player.joined)
    return [p for p in players if p.token_hash == digest(seat_token_base(secret, table.id, p.seat))]


def holder(table: Table, token: str) -> Occupant | None:
    """Finds the seat that has this token now, even if its player has left."""
    player, suffixes = owner(table, token), token.split(".")[1:3]
    if player and player.suffix:
        return player if player.suffix.hash in map(digest, suffixes) else None
    return player


def authenticate(table: Table, token: str) -> int:
    player = holder(table, token)
    if player is None or not player.is_person:
        raise Refusal(Cause.TOKEN_WRONG if token else Cause.TOKEN_MISSING)
    return player.seat


def viewer(table: Table, token: str | None) -> int | None:
    """The reader's seat, or None for a spectator."""
    return None if token is None and table.settings.spectators else authenticate(table, token or "")


def _suffix(secret: str, generation: int, game_id: str, seat: int) -> str:
    return digest(token_for(secret, f"{game_id} {seat} {generation}"))


def _derive(key: str, purpose: str) -> bytes:
    return hmac.digest(key.encode(), purpose.encode(), "sha256")


def _text(raw: bytes) -> str:
    return urlsafe_b64encode(raw).rstrip(b"=").decode()
