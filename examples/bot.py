"""A bot that plays any ruleset through the SDK, knowing no rule.

python examples/bot.py CODE [URL]
"""

import random
import sys
from contextlib import suppress

from meyer_sdk import Client, Move, SeatHandle, VersionConflict


def choose(me: SeatHandle) -> Move:
    """The first move with the best odds, or any move where dice decide nothing."""
    if odds := me.odds():
        return max(odds, key=lambda entry: entry.chance).move
    return random.choice(me.game.legal_moves)


def main(code: str, url: str = "http://127.0.0.1:8000") -> None:
    with Client(url) as client:
        me = client.join_game(code, name="Example bot")
        while (result := me.wait_for_turn().result) is None:
            with suppress(VersionConflict):  # Someone else acted first, so look again.
                for event in me.play(choose(me)).events:
                    print(event.text)
        print("I won." if me.seat in result.winners else "I did not win.")


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
