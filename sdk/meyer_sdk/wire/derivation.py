"""How dice, shuffles and lots follow from a game's secret. `docs/fairness.md` specifies it."""

import hashlib
import hmac
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Final, Literal, TypeAlias, TypeVar

T = TypeVar("T")
Purpose: TypeAlias = Literal["throw", "opening", "shuffle", "lot"]

NO_SEEDS: Final = bytes(32).hex()
MAX_BOUND: Final = 256
"""The highest bound for `Stream.below`, which draws each number from one byte."""


def commitment_to(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def mix(seed_digest: str, seed: str | None) -> str:
    """Adds one seed to the digest of the seeds so far. None leaves the digest as it is."""
    if seed is None:
        return seed_digest
    return hashlib.sha256(bytes.fromhex(seed_digest) + _length_prefixed(seed)).hexdigest()


class Stream:
    """The random numbers behind one throw, shuffle or lot."""

    def __init__(
        self, secret: str, seed_digest: str, purpose: Purpose, seat: int = 0, index: int = 0
    ) -> None:
        label = bytes.fromhex(seed_digest) + _length_prefixed(purpose) + _u32(seat) + _u32(index)
        self._bytes = _expand(bytes.fromhex(secret), label)

    def below(self, bound: int) -> int:
        if not 1 <= bound <= MAX_BOUND:
            raise ValueError(f"bound must be from 1 to {MAX_BOUND}, not {bound}")
        # Bytes past the last whole multiple of the bound would favour the low numbers.
        limit = MAX_BOUND - MAX_BOUND % bound
        return next(byte for byte in self._bytes if byte < limit) % bound

    def dice(self, how_many: int) -> list[int]:
        return [self.below(6) + 1 for _ in range(how_many)]

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]


def _expand(key: bytes, label: bytes) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(key, label + _u32(block), "sha256")


def _length_prefixed(text: str) -> bytes:
    encoded = text.encode()
    return _u32(len(encoded)) + encoded


def _u32(number: int) -> bytes:
    return number.to_bytes(4, "big")
