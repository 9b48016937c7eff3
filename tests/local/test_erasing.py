"""Lists, stats and erasures on a real file, across a kill."""

import httpx
import pytest

from tests.support.live import LiveServer
from tests.support.rig import bearer
from tests.support.waiting import eventually

NAME, USER = "Ida Bergstrand", "user-4711"
SOON_SECONDS = 20


def play_and_lose(http, session):
    ida = http.post("/v1/games", json={"ruleset": "meyer"}, headers=bearer(session["token"]))
    game, seat = f"/v1/games/{ida.json()['game']['id']}", bearer(ida.json()["token"])
    http.post(f"{game}/players", json={"name": "Bo"}).raise_for_status()
    http.post(f"{game}/start", json={}, headers=seat).raise_for_status()
    http.delete(f"{game}/players/0", headers=seat).raise_for_status()
    return ida.json()["game"]["id"]


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.glob("games.db*"))


@pytest.fixture
def session(unfollowed):
    return unfollowed.http.post("/v1/profiles", json={"name": NAME}).json()


@pytest.fixture
def unfollowed(start):
    """A server that will be killed before any follower has run."""
    rig = start()
    rig.stop_following()
    return rig


def test_a_kill_loses_no_stat_or_list_entry(start, unfollowed, session):
    game_id = play_and_lose(unfollowed.http, session)
    http, ida = start().http, bearer(session["token"])
    [stats] = http.get("/v1/me", headers=ida).json()["stats"]
    [entry] = http.get("/v1/me/games?finished=true", headers=ida).json()["games"]
    assert (stats["played"], stats["lost"], entry["game"]["id"]) == (1, 1, game_id)


def test_a_kill_loses_no_erasure(start, unfollowed, session, tmp_path):
    game_id = play_and_lose(unfollowed.http, session)
    payloads = [item.payload for item in unfollowed.stores.log.after(game_id, 0, 100)]
    assert unfollowed.http.delete("/v1/me", headers=bearer(session["token"])).status_code == 204
    rig = start()
    rig.wait(0)
    rig.wait(1)
    assert not [mark for mark in (NAME.encode(), *payloads) if mark in stored_bytes(tmp_path)]


def test_a_real_server_leaves_no_byte_of_an_erased_user_within_seconds(tmp_path):
    with (
        LiveServer(tmp_path, "--secret-key=sk_test") as server,
        httpx.Client(base_url=server.url) as http,
    ):
        user, backend = {"external_id": USER, "name": NAME}, bearer("sk_test")
        session = http.post("/v1/app/sessions", json=user, headers=backend).json()
        play_and_lose(http, session)

        def lingering():
            return [mark for mark in (NAME, USER) if mark.encode() in stored_bytes(tmp_path)]

        assert lingering() == [NAME, USER]
        http.delete(f"/v1/app/profiles/{session['profile']['id']}", headers=backend)
        eventually(lambda: not lingering(), SOON_SECONDS)


def test_retention_is_applied_at_the_start_to_games_that_were_stored_without_it(start, tmp_path):
    rig = start()
    rig.now = rig.now.replace(year=2020)
    game_id = rig.client.create_game("meyer", name=NAME).game.id
    rig.runtime.checkpoint()
    rig.stores.rows.file.close()
    with LiveServer(tmp_path, "--retention-days=30") as server:
        url = f"{server.url}/v1/games/{game_id}"
        eventually(lambda: httpx.get(url).status_code == 404, SOON_SECONDS)
    rig = start()
    rig.runtime.resume(game_id)
    assert rig.log_lines == []
