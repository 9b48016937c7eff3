"""A program written against release 1.1.0. It uses profiles, and prints what it saw."""

import json
import sys
from pathlib import Path

import meyer_sdk

assert Path(meyer_sdk.__file__).is_relative_to(Path.cwd())

[url] = sys.argv[1:]
with meyer_sdk.Client(url) as client, meyer_sdk.Backend(url, secret_key="sk_test") as backend:
    ida = client.resume_profile(backend.create_session("released", name="Ida").token)
    bo, tablet = client.create_profile(name="Bo"), client.sign_in(ida.link_code().code)
    seat = ida.quick_game("snyd", pool="released")
    bo.quick_game("snyd", pool="released").leave()
    [finished] = tablet.games(finished=True)
    finished.handle.verify()
    tablet.rename("Ida B")
    [stats] = bo.get_profile(ida.profile.id).stats
    seen = {
        "listed": finished.game.id == seat.game.id,
        "name": ida.refresh().name,
        "won": stats.won,
    }

    backend.erase_profile(ida.profile.id)
    try:
        tablet.refresh()
    except meyer_sdk.Unauthorized:
        seen["erased"] = True
    print(json.dumps(seen))
