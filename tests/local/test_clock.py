"""The machine's clock is set back or forward, or the machine sleeps."""

from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

import httpx
import pytest

from meyer_server.local.clock import SteadyClock
from tests.support.live import LiveServer
from tests.support.people import World
from tests.support.playing import started, with_bots
from tests.support.rig import Rig
from tests.support.stores import NOON, on_sqlite

HOUR = timedelta(hours=1)


class Machine:
    def __init__(self):
        self.wall, self.monotonic = NOON, 0.0
        self.clock = SteadyClock(None, lambda: self.wall, lambda: self.monotonic)
        self.world = World(ledger={"clock": self.clock, "uptime": self.clock.uptime})
        self.rig = self.world.rig

    def run(self, seconds):
        self.wall += timedelta(seconds=seconds)
        self.monotonic += seconds
        self.rig.runtime.pump()

    def stored(self, seat):
        return self.rig.ledger.newest(seat.game.id)


def a_bots_turn(client):
    ida = with_bots(client, settings={"bot_delay_seconds": 2})
    ida.start(first_seat=1)
    return ida


def test_after_a_step_back_bots_move_quick_tables_start_and_turns_run_out_on_time():
    machine = Machine()
    client = machine.world.client
    bots, quick = a_bots_turn(client), machine.world.profile("Ida").quick()
    timed, _ = started(client, settings={"turn_seconds": 30, "forfeit_after": 1})
    machine.wall -= HOUR
    machine.run(4.1)
    assert machine.stored(bots).turn.seat == 0
    machine.run(16.2)
    assert machine.stored(quick).status == "playing"
    machine.run(9.6)
    assert machine.stored(timed).status == "playing"
    machine.run(0.5)
    assert machine.stored(timed).status == "finished"


def test_a_clock_that_is_an_hour_ahead_agrees_with_the_machine_after_a_hundred_hours():
    machine = Machine()
    machine.wall -= HOUR
    machine.run(50 * 3600)
    assert machine.clock() - machine.wall == HOUR / 2
    machine.run(50 * 3600)
    assert machine.clock() == machine.wall


@pytest.mark.parametrize("seconds", [31, 3600])
def test_a_turn_that_ends_in_a_sleep_or_a_step_forward_begins_again(seconds):
    machine = Machine()
    ida, _ = started(machine.world.client, settings={"turn_seconds": 30, "forfeit_after": 1})
    machine.wall += timedelta(seconds=seconds)
    assert ida.refresh().turn.deadline == machine.wall + timedelta(seconds=30)
    machine.run(30)
    assert machine.stored(ida).status == "finished"


def test_a_step_back_that_is_undone_is_no_outage():
    machine = Machine()
    ida, _ = started(machine.world.client, settings={"turn_seconds": 30, "forfeit_after": 1})
    machine.wall -= HOUR
    machine.run(20)
    machine.wall += HOUR
    machine.run(10)
    assert machine.stored(ida).status == "finished"


def test_a_server_that_starts_after_a_step_back_goes_on_from_its_last_write(tmp_path):
    ahead = datetime.now(UTC).replace(microsecond=0) + HOUR
    before = Rig(on_sqlite(tmp_path / "games.db"), now=ahead)
    ida, _ = started(before.client, settings={"turn_seconds": 600})
    before.stores.rows.file.close()
    with LiveServer(tmp_path) as server:
        answer = httpx.get(f"{server.url}/v1/games/{ida.game.id}")
    assert answer.json()["version"] == ida.game.version
    assert ahead <= parsedate_to_datetime(answer.headers["Date"]) < ida.game.turn.deadline


def test_games_go_on_when_a_clock_that_was_years_ahead_is_put_right():
    world = World(now=NOON.replace(year=2099))
    bots, quick = a_bots_turn(world.client), world.profile("Ida").quick()
    timed, _ = started(world.client, settings={"turn_seconds": 30, "forfeit_after": 1})
    assert SteadyClock(world.rig.now, lambda: NOON, lambda: 0)() == NOON

    rig = Rig(world.stores)
    for game_id in rig.stores.log.each_game_id():
        rig.runtime.resume(game_id)
    rig.wait(0)
    assert rig.ledger.newest(bots.game.id).turn.seat == 0
    assert rig.ledger.newest(quick.game.id).status == "playing"
    assert rig.ledger.newest(timed.game.id).turn.deadline == NOON + timedelta(seconds=30)
