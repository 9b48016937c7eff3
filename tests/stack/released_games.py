"""A program written against release 1.0.0. It starts games, waits for a line, and finishes them."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import meyer_sdk

assert Path(meyer_sdk.__file__).is_relative_to(Path.cwd())

OPTIONS = {"meyer": {"lives": 2}, "snyd": {"dice": 2}, "brede_mette": {}}
OWN_MOVES = 5


def started(client, ruleset, turn_seconds):
    # With no pause at all, a bot would move within the request, and need no timer.
    settings = {"turn_seconds": turn_seconds, "bot_delay_seconds": 0.01}
    ida = client.create_game(ruleset, name="Ida", options=OPTIONS[ruleset], settings=settings)
    ida.add_bot()
    ida.start(first_seat=0)
    return ida


def hand_the_turn_to_the_bot(ida):
    while ida.game.turn.seat == ida.seat:
        ida.play(ida.game.legal_moves[0])
    return ida


def has_timed_out(ida):
    return any(event.type == "turn_timed_out" for event in ida.events())


def finish(ida):
    """Ida steps away after some moves, since bad play can make Brede Mette very long."""
    while ida.game.settings.turn_seconds == 2 and not has_timed_out(ida):
        time.sleep(0.2)  # The turn that ran out during the upgrade begins again.
    for _ in range(OWN_MOVES):
        if ida.wait_for_turn(timeout=60).turn:
            with suppress(meyer_sdk.VersionConflict):  # Her time ran out.
                ida.play(ida.game.legal_moves[-1])
    with suppress(meyer_sdk.WrongStatus):  # It is over.
        ida.set_away()
    while ida.refresh().turn:
        time.sleep(0.2)
    ida.verify()
    return {"ruleset": ida.game.ruleset, "status": ida.game.status, "timed_out": has_timed_out(ida)}


url, key = sys.argv[1:]
with meyer_sdk.Client(url, app_key=key, timeout=60, max_retries=5) as client:
    seats = [hand_the_turn_to_the_bot(started(client, ruleset, 600)) for ruleset in OPTIONS]
    seats.append(started(client, "meyer", turn_seconds=2))
    print(json.dumps({ida.game.id: ida.game.version for ida in seats}), flush=True)
    sys.stdin.readline()
    with ThreadPoolExecutor() as threads:
        print(json.dumps(list(threads.map(finish, seats))), flush=True)
