"""What is said of those who have gone: why they left, and what an erased seat is called."""

import pytest

from tests.support.playing import seated, started
from tests.support.rig import bearer

DANISH = {"Accept-Language": "da"}


def told(rig, seat, *types, headers=None):
    events = rig.send(seat, "GET", "/events", headers=headers).json()["events"]
    return [event["text"] for event in events if event["type"] in types]


def test_leaving_timeouts_and_removal_are_told_apart(rig):
    settings = {"turn_seconds": 5, "forfeit_after": 1}
    _, bo, _, kaj, _ = started(rig.client, players=5, settings=settings)
    rig.wait(5)
    bo.leave()
    rig.functions.referee.erase(rig.ledger.newest(kaj.game.id), 2, removed=True)
    reasons = [player.left_because for player in kaj.refresh().players]
    assert reasons == ["timeouts", "left", "removed", None, None]
    assert told(rig, kaj, "player_left") == [
        "Ida lost on time, and is out of the game.",
        "Bo left the table.",
        "Player 2 was removed from the table.",
    ]


def test_a_timeout_that_ends_the_game_is_not_said_to_have_been_played_by_a_bot(rig):
    _, bo = started(rig.client, settings={"turn_seconds": 5, "forfeit_after": 2})
    rig.wait(5)
    while turn := bo.refresh().turn:
        bo.play(bo.game.legal_moves[0]) if turn.seat == bo.seat else rig.wait(5)
    assert told(rig, bo, "turn_timed_out", "player_left") == [
        "Ida ran out of time, so a bot played the turn.",
        "Ida ran out of time.",
        "Ida lost on time, and is out of the game.",
    ]
    in_danish = told(rig, bo, "player_left", headers=DANISH)
    assert in_danish == ["Ida tabte på tid og er ude af spillet."]


def test_one_who_leaves_with_a_timeout_to_spare_has_left(rig):
    ida, bo = started(rig.client, settings={"turn_seconds": 5, "forfeit_after": 2})
    rig.wait(5)
    ida.leave()
    assert bo.refresh().players[0].left_because == "left"


@pytest.mark.parametrize(("language", "shown"), [("en", "Player 0"), ("da", "Spiller 0")])
def test_an_erased_seat_is_shown_in_the_readers_language_everywhere(rig, language, shown):
    bo, headers = rig.client.create_profile(name="Bo"), {"Accept-Language": language}
    ida = rig.client.create_game("meyer", name="Ida")
    bos = bo.join_game(ida.game.id)
    ida.add_bot("easy")
    ida.start(first_seat=1)
    pushed = rig.open_socket("a", game_id=ida.game.id, language=language)
    rig.open_socket("b", game_id=ida.game.id)
    ida.leave(erase=True)

    def ask(method, path, body=None):
        return rig.send(bos, method, path, body, headers).json()

    roll = {"move": {"type": "roll"}, "expected_version": 4}
    views = [
        pushed[-1]["game"],
        ask("GET", ""),
        ask("GET", "/versions/2"),
        ask("POST", "/moves", roll)["game"],
        ask("POST", "/moves", roll | {"expected_version": 3})["game"],
        rig.http.get("/v1/me/games", headers=headers | bearer(bo.token)).json()["games"][0]["game"],
    ]
    for erased in (view["players"][0] for view in views):
        assert (erased["name"], erased["display_name"]) == (
            "Player 0",
            shown,
        )
    for text in told(rig, bos, "player_joined", "player_left", headers=headers)[::3]:
        assert text.startswith(shown)


def test_a_name_that_only_looks_erased_is_not_translated(rig):
    *_, fifth = seated(rig.client, players=5)
    assert rig.send(fifth, "GET", headers=DANISH).json()["players"][4]["display_name"] == "Player 4"


def test_a_view_that_is_cached_in_one_language_is_not_current_in_the_other(rig):
    ida, bo = started(rig.client)
    bo.leave(erase=True)
    known = {"If-None-Match": rig.send(ida, "GET").headers["ETag"]}
    assert rig.send(ida, "GET", headers=known | DANISH).status_code == 200
