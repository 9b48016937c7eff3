"""The derivation as docs/fairness.md gives it. It shares no code with the SDK or the server."""

import hashlib
import hmac
import struct

FRESH_DECK = [f"{rank}{suit}" for rank in [*range(2, 11), *"JQKA"] for suit in "CDHS"]


def u32(number):
    return struct.pack(">I", number)


def text(string):
    utf8 = string.encode("utf-8")
    return u32(len(utf8)) + utf8


def commitment(secret):
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def seed_digest(seeds):
    digest = b"\0" * 32
    for seed in seeds:
        if seed is not None:
            digest = hashlib.sha256(digest + text(seed)).digest()
    return digest.hex()


class Stream:
    def __init__(self, secret, digest, purpose, seat, index):
        self.key = bytes.fromhex(secret)
        self.label = bytes.fromhex(digest) + text(purpose) + u32(seat) + u32(index)
        self.position = 0

    def block(self, number):
        return hmac.new(self.key, self.label + u32(number), hashlib.sha256).digest()

    def below(self, n):
        while True:
            byte = self.block(self.position // 32)[self.position % 32]
            self.position += 1
            if byte < 256 - 256 % n:
                return byte % n

    def dice(self, count):
        return [1 + self.below(6) for _ in range(count)]

    def shuffle(self):
        remaining, deck = FRESH_DECK[:], []
        while remaining:
            deck.append(remaining.pop(self.below(len(remaining))))
        return deck

    def lot(self, order):
        return order[self.below(len(order))]
