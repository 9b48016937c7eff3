"""Seating players and playing games, through the SDK."""

import pytest

from meyer_sdk import IllegalMove
from meyer_sdk.meyer import Call, Lift, Roll

NAMES = ["Ida", "Bo", "Eva", "Kaj", *(f"Player {seat}" for seat in range(4, 64))]


def seated(client, ruleset="meyer", players=2, **table):
    host = client.create_game(ruleset, name=NAMES[0], **table)
    guests = [client.join_game(host.game.id, name=n, seed=n) for n in NAMES[1:players]]
    return [host, *guests]


def started(client, ruleset="meyer", players=2, first_seat=0, **table):
    seats = seated(client, ruleset, players, **table)
    seats[0].start(first_seat=first_seat, seed="start")
    for seat in seats[1:]:
        seat.refresh()
    return seats


def with_bots(client, ruleset="meyer", bots=1, level="normal", **table):
    """The host of a lobby where all the others are bots."""
    [host] = seated(client, ruleset, 1, **table)
    for _ in range(bots):
        host.add_bot(level)
    return host


def finished(client):
    """The winner and the loser of a game of Meyer."""
    ida, bo = seated(client, options={"lives": 1})
    finish(ida, bo)
    return ida, bo


def finish(winner, loser):
    """Starts a game of Meyer with one life each. The loser lifts a call that cannot be a lie."""
    winner.start(first_seat=winner.seat)
    play(winner, Roll(), Call(value=32))
    play(loser, Lift())


def play(seat, *moves):
    """Looks at the game, and makes the moves. Gives the last update."""
    seat.refresh()
    return [seat.play(move) for move in moves][-1]


def play_out(seats, rng, moves=10_000):
    """Random legal moves until the game ends, or that many are made. Gives the last view."""
    by_number = {seat.seat: seat for seat in seats}
    game = seats[0].refresh()
    for _ in range(moves):
        if not game.turn:
            break
        mover = by_number[game.turn.seat]
        if mover.game.version < game.version:
            mover.refresh()
        game = mover.play(rng.choice(mover.game.legal_moves)).game
    return game


def refusal(seat, move):
    """The rule that this move breaks."""
    seat.refresh()
    with pytest.raises(IllegalMove) as refused:
        seat.play(move)
    return refused.value.reason


def kinds(update):
    return [event.type for event in update.events]
