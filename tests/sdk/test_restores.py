"""A handle follows a referee that has gone back to a copy of its file, but never a late answer."""

import sqlite3
from contextlib import closing

import pytest

from meyer_sdk import Client, IllegalMove, InvalidRequest, NotYourTurn, VersionConflict
from meyer_sdk.meyer import Call, Lift, Roll
from tests.sdk.network import over_the_network
from tests.support.playing import play, started
from tests.support.rig import URL, Rig
from tests.support.stores import on_sqlite


@pytest.fixture
def rig(tmp_path):
    return Rig(on_sqlite(tmp_path / "meyer.db"))


class Table:
    """Ida has rolled, and then the backup is taken."""

    def __init__(self, rig, network, folder):
        self._network, self._backup = network, folder / "backup.db"
        self.ida, self.bo = started(rig.client)
        self.saved = play(self.ida, Roll()).game.version
        with (
            closing(sqlite3.connect(folder / "meyer.db")) as live,
            closing(sqlite3.connect(self._backup)) as copy,
        ):
            live.backup(copy)

    def restore(self):
        """Serves the backup. The old sockets stay open, and hear nothing."""
        old, new = self._network.rig, Rig(on_sqlite(self._backup))
        self._network.rig, new.now = new, old.now
        new.wait(1)
        self.ida, self.bo = (new.client.resume(s.game.id, s.token) for s in (self.ida, self.bo))

    def go_another_way(self, versions):
        steps = [(self.ida, Call(value=41)), (self.bo, Roll()), (self.bo, Call(value=42))]
        for seat, move in steps[:versions]:
            play(seat, move)


@pytest.fixture
def table(rig, network, tmp_path):
    return Table(rig, network, tmp_path)


@pytest.fixture
def phone(table):
    """Bo's, two versions past the backup."""
    play(table.ida, Call(value=54))
    play(table.bo, Roll())
    return over_the_network(table.bo)


behind_level_or_ahead = pytest.mark.parametrize("versions", [0, 1, 2, 3])


@behind_level_or_ahead
def test_refresh_recovers(table, phone, versions):
    table.restore()
    table.go_another_way(versions)
    assert phone.refresh() == phone.game == table.bo.refresh()


@pytest.mark.parametrize(
    ("versions", "move", "refusal"),
    [
        (0, Call(value=61), InvalidRequest),
        (2, Lift(), IllegalMove),
        (3, Call(value=61), VersionConflict),
    ],
)
def test_a_refused_move_recovers(table, phone, versions, move, refusal):
    table.restore()
    table.go_another_way(versions)
    with pytest.raises(refusal):
        phone.play(move)
    assert phone.game == table.bo.refresh()


def test_a_move_out_of_turn_recovers(table):
    play(table.ida, Call(value=54))
    phone = over_the_network(table.bo)
    table.restore()
    table.bo.set_away()
    with pytest.raises(NotYourTurn):
        phone.play(Lift())
    assert phone.game == table.bo.refresh()


def test_a_request_that_lands_recovers(table, phone):
    table.restore()
    assert phone.set_away().game == phone.game == table.bo.refresh()


def test_waiting_does_not_believe_in_a_turn_that_was_undone(table, phone, network):
    table.restore()
    network.at(3, lambda: table.go_another_way(1))
    assert phone.wait_for_turn(timeout=4) == table.bo.refresh()
    assert phone.play(Lift()).game.version == table.saved + 2


@behind_level_or_ahead
@pytest.mark.parametrize("has_socket", [True, False])
@pytest.mark.parametrize("spectates", [True, False])
def test_watch_goes_on_from_where_the_paths_part(table, network, versions, has_socket, spectates):
    network.has_socket = has_socket
    phone = over_the_network(table.bo)
    watching = Client(URL).watch(phone.game.id) if spectates else phone.watch()
    for seat, move in [(table.ida, Call(value=54)), (table.bo, Roll())]:
        network.at(1, lambda seat=seat, move=move: play(seat, move))
        next(watching)

    table.restore()
    table.go_another_way(versions)
    first = next(watching)
    assert first.game.version == table.saved + versions
    assert spectates or first.game == phone.game == table.bo.refresh()

    network.at(1, table.ida.leave)
    began = network.now()
    events = first.events + [event for update in watching for event in update.events]
    assert events == list(table.bo.events(after=table.saved, public=spectates))
    assert network.now() - began < 4


def test_a_watch_from_a_version_that_was_undone_begins_with_the_game_as_it_stands(table, phone):
    table.restore()
    first = next(Client(URL).watch(phone.game.id, after=phone.game.version))
    assert (first.game.version, first.events) == (table.saved, [])


def test_a_restore_between_a_view_and_its_events(table, network):
    play(table.ida, Call(value=54))
    phone = over_the_network(table.bo)
    play(table.bo, Roll())

    def restore(request):
        network.after_answer = lambda request: None
        table.restore()

    network.after_answer = restore
    assert next(phone.watch()).game == table.bo.refresh()


def test_a_read_that_is_overtaken_is_no_restore(table, phone, network):
    def overtake(request):
        network.after_answer = lambda request: None
        phone.play(Call(value=61))

    network.after_answer = overtake
    assert phone.refresh() == table.bo.refresh()


def test_the_first_answer_to_a_repeat_is_no_restore(table):
    phone = over_the_network(table.ida)
    phone.play(Call(value=54))
    play(table.bo, Roll())
    newest = phone.refresh()
    assert phone.play(Call(value=54), expected_version=table.saved).game.version < newest.version
    assert phone.game == newest


def test_a_late_answer_does_not_bring_back_what_was_undone(table, phone, network):
    def overtake(request):
        network.after_answer = lambda request: None
        table.restore()
        phone.refresh()

    network.after_answer = overtake
    phone.play(Call(value=61))
    assert phone.game == table.bo.refresh()
