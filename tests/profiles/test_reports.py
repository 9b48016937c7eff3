"""Players report each other, and the app's backend reads the reports."""

import json

import pytest

from tests.support.interleaving import overtaken
from tests.support.people import World

NOTE = "Said <b>something</b> vile"
DAY = 24 * 3600


class Quarrel:
    def __init__(self, world):
        self.world, self.ida, self.bo = world, world.profile("Ida"), world.profile("Bo")
        self.idas, self.bos = world.finished(self.ida, self.bo)

    def report(self, by=None, **body):
        body = {"seat": 1, "reason": "abuse", "note": NOTE, **body}
        return self.world.rig.send(by or self.idas, "POST", "/reports", body)

    @property
    def listed(self):
        return self.world.backend.ask("GET", "/app/reports")["reports"]

    @property
    def is_stored(self):
        return any("vile" in item for item in self.world.stored())


@pytest.fixture
def quarrel(world):
    return Quarrel(world)


def test_a_report_is_kept_once_and_a_repeat_replaces_its_reason_and_note(either_world):
    quarrel = Quarrel(either_world)
    assert quarrel.report().status_code == 204
    [first] = quarrel.listed
    assert first == {
        "id": first["id"],
        "created_at": "2026-01-01T12:00:00Z",
        "game_id": quarrel.idas.game.id,
        "seat": 1,
        "name": "Bo",
        "profile_id": quarrel.bo.id,
        "by_seat": 0,
        "reason": "abuse",
        "note": NOTE,
    }
    either_world.rig.wait(60)
    quarrel.report(reason="cheating", note=" ")
    assert quarrel.listed == [first | {"reason": "cheating", "note": None}]
    assert either_world.other_backend.ask("GET", "/app/reports")["reports"] == []
    either_world.other_backend.ask("DELETE", f"/app/reports/{first['id']}")
    assert quarrel.listed
    for _ in range(2):
        either_world.backend.ask("DELETE", f"/app/reports/{first['id']}")
    assert not [item for item in either_world.stored(["records"]) if "cheating" in item]


def test_a_guest_who_has_left_can_report_a_guest_and_the_pages_go_oldest_first(world):
    host = world.client.create_game("snyd", name="Host")
    guests = [world.client.join_game(host.game.id, name=f"Guest {n}") for n in range(5)]
    for guest in guests:
        guest.leave()
        world.rig.send(guest, "POST", "/reports", {"seat": 0, "reason": "name"})
    pages, cursor = [], ""
    while cursor is not None:
        page = world.backend.ask("GET", f"/app/reports?limit=2&cursor={cursor}")
        pages.append([(one["by_seat"], one["profile_id"]) for one in page["reports"]])
        cursor = page["next_cursor"]
    assert pages == [[(1, None), (2, None)], [(3, None), (4, None)], [(5, None)]]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"seat": 0}, "/seat"),
        ({"seat": 2}, "/seat"),
        ({"reason": "won"}, "/reason"),
        ({"note": "æ" * 501}, "/note"),
    ],
)
def test_a_bad_report_names_what_is_wrong(quarrel, body, pointer):
    assert [error["pointer"] for error in quarrel.report(**body).json()["errors"]] == [pointer]
    assert quarrel.listed == []


def test_erasing_the_seat_blanks_only_its_name(quarrel):
    quarrel.report()
    [before] = quarrel.listed
    quarrel.world.rig.send(quarrel.bos, "DELETE", "/players/1?erase=true")
    assert quarrel.listed == [before | {"name": None}]


def test_whoever_gets_the_seats_number_next_is_not_named_in_the_report(world, ida, bo, monkeypatch):
    monkeypatch.setattr("meyer_server.table.quick._NEW_SEAT_NUMBERS", 2)
    idas, bos = ida.quick(players=3), bo.quick(players=3)
    world.rig.send(idas, "POST", "/reports", {"seat": bos.seat, "reason": "name"})
    bos.leave()
    assert world.profile("Eva").quick(players=3).seat == bos.seat
    [report] = world.backend.ask("GET", "/app/reports")["reports"]
    assert (report["name"], report["profile_id"]) == (None, bo.id)


def test_a_reporter_who_erases_their_seat_and_reports_again_still_has_one_report(quarrel):
    quarrel.report()
    quarrel.world.rig.send(quarrel.idas, "DELETE", "/players/0?erase=true")
    quarrel.report()
    assert len(quarrel.listed) == 1
    quarrel.ida.ask("DELETE", "/me")
    assert not quarrel.is_stored


ENDS = {
    "the reporter is erased": lambda q: q.ida.ask("DELETE", "/me"),
    "the reported is erased": lambda q: q.bo.ask("DELETE", "/me"),
    "the game is deleted": lambda q: q.world.backend.ask("DELETE", f"/app/games/{q.idas.game.id}"),
    "90 days have passed": lambda q: q.world.rig.wait(DAY),
}


@pytest.mark.parametrize("end", ENDS)
def test_a_report_goes_when(quarrel, end):
    quarrel.report()
    quarrel.world.rig.wait(89 * DAY)
    assert quarrel.listed
    ENDS[end](quarrel)
    assert (quarrel.listed, quarrel.is_stored) == ([], False)


@pytest.mark.parametrize("end", [*ENDS][:3])
def test_a_report_that_races_its_end_is_not_kept(quarrel, end):
    with overtaken(quarrel.world.stores, by=lambda: ENDS[end](quarrel), before="write"):
        assert quarrel.report().status_code == 204
    assert (quarrel.listed, quarrel.is_stored) == ([], False)


def test_a_profile_with_more_reports_than_fit_in_one_transaction_is_erased_whole(world, bo):
    for _ in range(2):
        lobby = bo.create("snyd", settings={"max_players": 16})
        for number in range(14):
            seat = world.profile(f"Player {number}").join(lobby)
            world.rig.send(seat, "POST", "/reports", {"seat": 0, "reason": "other", "note": NOTE})
    sizes, write = [], world.stores.rows.write
    world.stores.rows.write = lambda writes: sizes.append(len(writes)) or write(writes)
    bo.ask("DELETE", "/me")
    assert not any("vile" in item for item in world.stored())
    assert 50 < max(sizes) <= 100  # DynamoDB's limit.


def test_an_app_that_asks_is_told_once_with_ids_and_the_reason_alone(quarrel):
    take = quarrel.world.listen("report.created")
    quarrel.world.rig.wait(10)
    quarrel.report()
    [notice] = take().values()
    assert notice == {
        "type": "report.created",
        "timestamp": "2026-01-01T12:00:10Z",
        "data": {
            "report_id": quarrel.listed[0]["id"],
            "game_id": quarrel.idas.game.id,
            "seat": 1,
            "profile_id": quarrel.bo.id,
            "by_seat": 0,
            "reason": "abuse",
        },
    }
    quarrel.report(reason="name")
    assert take() == {}


def test_an_app_is_told_of_a_report_whose_request_failed_once_it_was_stored(quarrel):
    world = quarrel.world
    take = world.listen("report.created")
    world.rig.wait(10)
    world.stores.fail("write", moment="afterwards")
    assert quarrel.report().status_code == 503
    world.stores.recover()
    world.rig.wait(60)
    [notice] = take().values()
    assert notice["data"]["report_id"] == quarrel.listed[0]["id"]


def test_an_export_has_ones_own_blocks_and_reports_and_nobody_elses(quarrel):
    quarrel.report()
    quarrel.ida.ask("PUT", f"/me/blocks/{quarrel.bo.id}")
    idas, bos = (profile.ask("GET", "/me/export") for profile in (quarrel.ida, quarrel.bo))
    assert idas["records"]["blocks"] == [{"profile_id": quarrel.bo.id}]
    assert [report["note"] for report in idas["records"]["profile_report"]] == [NOTE]
    assert (bos["records"]["blocks"], bos["records"]["profile_report"]) == ([], [])
    assert quarrel.ida.id not in json.dumps(bos)


def test_one_address_cannot_bury_the_moderators():
    quarrel = Quarrel(World(games_per_minute=3))
    assert [quarrel.report().status_code for _ in range(4)] == [204, 204, 204, 429]
