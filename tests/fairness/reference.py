"""A second derivation, written from docs/fairness.md alone.

Secrets and digests come and go as lowercase hex, as on the wire.
"""

import hashlib
import hmac
import itertools

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = ["C", "D", "H", "S"]
FRESH_DECK = [rank + suit for rank in RANKS for suit in SUITS]


def u32(number):
    return number.to_bytes(4, "big")


def text(string):
    encoded = string.encode("utf-8")
    return u32(len(encoded)) + encoded


def commitment(secret):
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def seed_digest(seeds):
    digest = bytes(32)
    for seed in seeds:
        if seed is not None:
            digest = hashlib.sha256(digest + text(seed)).digest()
    return digest.hex()


class Stream:
    """The bytes behind one throw, lot or shuffle."""

    def __init__(self, secret, digest, purpose, seat, index):
        self.key = bytes.fromhex(secret)
        self.label = bytes.fromhex(digest) + text(purpose) + u32(seat) + u32(index)
        self.unread = (byte for i in itertools.count() for byte in self.block(i))

    def block(self, i):
        return hmac.digest(self.key, self.label + u32(i), "sha256")

    def below(self, n):
        if not 1 <= n <= 256:
            raise ValueError("n must be from 1 to 256")
        limit = 256 - 256 % n
        return next(byte for byte in self.unread if byte < limit) % n

    def dice(self, count):
        return [1 + self.below(6) for _ in range(count)]

    def lot(self, order):
        return order[self.below(len(order))]

    def shuffle(self):
        """Return the deck, top card first."""
        left, deck = list(FRESH_DECK), []
        while left:
            deck.append(left.pop(self.below(len(left))))
        return deck
