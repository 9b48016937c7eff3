"""Stores games in the present format: `python -m tests.promises.record FOLDER`.

Run it once for a release that changes what is stored. A released folder never changes.
"""

import json
import random
import sys
import uuid
from functools import partial
from pathlib import Path

from meyer_server.games import RULESETS
from meyer_server.store.dynamodb import to_image
from tests.conformance.games import anyones_move
from tests.promises.rare_games import RARE_GAMES
from tests.support.playing import play_out, seated
from tests.support.rig import Rig, bearer
from tests.support.stores import on_sqlite

SEED = "kort"  # If chance leaves an event or a field out of the games, try another.
SHORT_GAME = {"meyer": {"lives": 2, "blind_roll": True, "on_32": "toast"}, "snyd": {"dice": 2}}


def record(folder, stories):
    """Each story plays some games, and gives the seats that are still held at each."""
    folder.mkdir()
    stores = on_sqlite(folder / "games.sqlite")
    rng, exchanges, seats = random.Random(1), [], []

    def keep(seat, method, path, body=None, headers=None):
        headers = bearer(seat.token) if seat else headers or {}
        path = f"/v1/games/{seat.game.id}{path}" if seat else path
        request = {"method": method, "url": path, "json": body, "headers": headers}
        exchanges.append(
            {"request": request, "answer": rig.http.request(**request).raise_for_status().json()}
        )
        return exchanges[-1]["answer"]

    for number, story in enumerate(stories):
        # A new one each time, so that no earlier game's timer fires.
        rig = Rig(stores, seed=number)
        for table in story(rig, keep, rng):
            seats.append({"game_id": table[0].game.id, "tokens": [seat.token for seat in table]})
            keep(table[0], "GET", "")
            keep(table[0], "GET", "/events?limit=30")
        rig.runtime.checkpoint()

    items = [item for game in seats for item in stores.log.after(game["game_id"], 0, 10_000)]
    stores.rows.file.close()
    as_json = map(to_image, items)
    for name, lines in {"dynamodb": as_json, "exchanges": exchanges, "seats": seats}.items():
        (folder / f"{name}.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in lines))


def _usual_games(ruleset, rig, keep, rng):
    finished = seated(rig.client, ruleset, 2, options=SHORT_GAME.get(ruleset))
    finished[0].start(seed=SEED)
    play_out(finished, rng)
    return finished, [finished[1].rematch(seed=SEED)], _running_game(rig, ruleset, keep, rng)


def _running_game(rig, ruleset, keep, rng):
    """With a bot, a player who left the lobby, one who quit, a turn that ran out, and a timer."""

    def sit(path, body):
        key = {"Idempotency-Key": str(uuid.UUID(int=rng.getrandbits(128), version=4))}
        seat = keep(None, "POST", path, body, key)
        return rig.client.resume(seat["game"]["id"], seat["token"])

    table = {
        "ruleset": ruleset,
        "name": "Ida",
        "settings": {"turn_seconds": 60, "bot_delay_seconds": 0},
    }
    ida = sit("/v1/games", table)
    bo = sit(f"/v1/games/{ida.game.id}/players", {"name": "Søren 🎲", "seed": "lucky socks"})
    gone, quitter = (
        rig.client.join_game(ida.game.id, name=name, seed=SEED) for name in ("Eva", "Kaj")
    )
    ida.add_bot()
    gone.leave()
    ida.start(order=[1, 0, 4, 3], seed=SEED)
    quitter.leave()
    rig.wait(60)
    for _ in range(6):
        state = rig.ledger.newest(ida.game.id)
        seat, move = anyones_move(state, rng)
        if seat in (0, 1):
            body = {"move": move.model_dump(), "expected_version": state.version}
            keep((ida, bo)[seat], "POST", "/moves", body)
    return [ida, bo]


if __name__ == "__main__":
    usual = [partial(_usual_games, ruleset) for ruleset in RULESETS]
    record(Path(sys.argv[1]), [*usual, *RARE_GAMES])
