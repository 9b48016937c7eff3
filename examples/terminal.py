"""Play any of the games in the terminal, against the server's bots."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from meyer_sdk import Client, Game, MeyerError, Move, SeatHandle, UnknownGame

MOST_LISTED = 24


def words(value: object) -> str:
    """A move or a part of the state, as its values in a row: `bid 3 5`."""
    if isinstance(value, dict):
        value = [part for part in value.values() if part is not None]
    return " ".join(map(words, value)) if isinstance(value, list) else str(value)


def show(game: Game) -> None:
    state = game.state if isinstance(game, UnknownGame) else game.state.model_dump()
    state = dict(state or {})
    names = {player.seat: player.name for player in game.players}
    print()
    for standing in state.pop("seats", []):
        name, out = names[standing.pop("seat")], standing.pop("out")
        counts = ", ".join(f"{field}: {count}" for field, count in standing.items())
        print(f"  {name:<12}{'out' if out else counts}")
    for field in ("trump", "stock_count", "pile", "hand", "dice"):
        if state.get(field):
            print(f"  {field:<12}{words(state[field])}")


def ask(moves: Sequence[Move]) -> Move:
    by_words = {words(move.model_dump()).lower(): move for move in moves}
    spelled = list(by_words)
    listed = spelled if len(spelled) <= MOST_LISTED else [*spelled[: MOST_LISTED - 1], spelled[-1]]
    by_number = {str(number): by_words[text] for number, text in enumerate(listed, 1)}
    print("  ".join(f"[{number}] {text}" for number, text in enumerate(listed, 1)))
    while True:
        typed = " ".join(input("Your move, by number or in words: ").lower().split())
        if move := by_number.get(typed) or by_words.get(typed):
            return move
        print("That is not one of your moves.")


def play(me: SeatHandle) -> None:
    for update in me.watch(after=0):
        for event in update.events:
            print(event.text)
        game = update.game
        if game.version == me.game.version and game.turn and game.turn.seat == me.seat:
            show(game)
            me.play(ask(game.legal_moves))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", nargs="?", default="meyer", help="meyer, snyd or brede_mette")
    parser.add_argument("--bots", type=int, default=2)
    parser.add_argument("--pause", type=float, default=1, help="the bots' pause, in seconds")
    parser.add_argument("--language", choices=["en", "da"], default="en")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--app-key")
    flags = parser.parse_args()

    with Client(flags.url, app_key=flags.app_key, language=flags.language) as client:
        me = client.create_game(
            flags.ruleset, name="Me", settings={"bot_delay_seconds": flags.pause}
        )
        for _ in range(flags.bots):
            me.add_bot()
        me.start()
        try:
            play(me)
        except (EOFError, KeyboardInterrupt):
            me.leave()


if __name__ == "__main__":
    try:
        main()
    except MeyerError as error:
        sys.exit(error.detail)
